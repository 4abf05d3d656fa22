import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { atom, computed } from "nanostores";
import { config } from "../config";
import { queryClient, useValue } from "../state/app";
import { AREA } from "../state/contributions";
import { Codicon } from "../views/Codicon";
import { host } from "./host";
import { surface } from "./surface";

export const sdk = surface("sdk", {
  COMPOSER_AREAS: config.mode === "full" ? { contextMenu: AREA.composerMenu } : {},
  KEYBINDS_AREA: AREA.keybinds,
  PALETTE_AREA: AREA.palette,
  PANES_AREA: AREA.panes,
  ROUTES_AREA: AREA.routes,
  SIDEBAR_NAV_AREA: AREA.sidebar,
  STATUSBAR_AREAS: { left: AREA.statusLeft, right: AREA.statusRight },
  TRANSCRIPT_DIRECTIVE_AREA: AREA.directives,
  Codicon,
  atom,
  computed,
  host,
  profileColor: (name: string) => (name === "default" ? null : `hsl(${name.length * 47} 60% 50%)`),
  queryClient,
  useMutation,
  useQuery,
  useQueryClient,
  useValue,
});
