// A stand-in for GitHub's GraphQL API. It runs each query against GitHub's published schema, so that an
// invented field fails. Its branches are a real bare repository, and the rest is in a file that tests edit.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { schema as published } from "@octokit/graphql-schema";
import { buildClientSchema, getNullableType, graphql, isEnumType, isListType, isNonNullType } from "graphql";

const [socket, remote, stateFile] = process.argv.slice(2);
const schema = buildClientSchema(published.json.data ?? published.json, { assumeValid: true });
const BLANKS = { Boolean: false, Int: 0, DateTime: "2030-01-01T00:00:00Z" };
const git = (...words) => execFileSync("git", ["--git-dir", remote, ...words], { encoding: "utf8" }).trim();
const owner = { __typename: "User", id: "U_1", login: "acme" };

function pullOf(stored, place) {
  const head = stored.mergedHead ?? git("rev-parse", stored.headRefName);
  git("update-ref", `refs/pull/${place + 1}/head`, head);
  const contexts = { nodes: stored.contexts };
  return {
    ...stored,
    id: `PR_${place + 1}`,
    number: place + 1,
    url: `https://127.0.0.1/acme/app/pull/${place + 1}`,
    headRefOid: head,
    headRepositoryOwner: owner,
    baseRef: { target: { __typename: "Commit", oid: git("rev-parse", stored.baseRefName) } },
    commits: {
      nodes: [
        { commit: { oid: head, statusCheckRollup: stored.checks && { state: stored.checks, contexts } } },
      ],
    },
  };
}

function rootOf(state) {
  const allowed = { mergeCommitAllowed: true, squashMergeAllowed: true, viewerPermission: "WRITE" };
  const repository = {
    ...{ id: "R_1", name: "app", owner, defaultBranchRef: { name: "main" }, ...allowed },
    pullRequest({ number }) {
      if (!state.pulls[number - 1])
        throw new Error(`Could not resolve to a PullRequest with the number of ${number}.`);
      return pullOf(state.pulls[number - 1], number - 1);
    },
    pullRequests: ({ headRefName, states }) => ({
      nodes: state.pulls
        .map(pullOf)
        .filter((each) => each.headRefName === headRefName && (states?.includes(each.state) ?? true)),
    }),
  };
  return {
    viewer: owner,
    repository,
    createPullRequest({ input }) {
      state.pulls.push({ ...input, ...state.usual });
      return { pullRequest: pullOf(state.pulls.at(-1), state.pulls.length - 1) };
    },
    mergePullRequest({ input }) {
      const stored = state.pulls[Number(input.pullRequestId.slice(3)) - 1];
      const [base, head] = [stored.baseRefName, git("rev-parse", stored.headRefName)];
      if (input.expectedHeadOid !== head)
        throw new Error("Head branch was modified. Review and try the merge again.");
      if (stored.isQueued) return {};
      const parents = ["-p", base, ...(input.mergeMethod === "SQUASH" ? [] : ["-p", head])];
      const made = git(
        "commit-tree",
        ...parents,
        "-m",
        stored.title,
        git("merge-tree", "--write-tree", base, head),
      );
      git("update-ref", `refs/heads/${base}`, made);
      Object.assign(stored, { state: "MERGED", mergedHead: head });
      return {};
    },
  };
}

/** A field that must have a value, and that no test sets, gets a blank one. */
function fieldResolver(source, given, _, { fieldName, returnType }) {
  const value = source[fieldName];
  if (value !== undefined) return typeof value === "function" ? value(given) : value;
  if (!isNonNullType(returnType)) return null;
  const type = getNullableType(returnType);
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues()[0].value;
  return "getFields" in type ? {} : (BLANKS[type.name] ?? "");
}

createServer(async (request, response) => {
  const state = JSON.parse(readFileSync(stateFile, "utf8"));
  const { query, variables } = JSON.parse((await text(request)) || "{}");
  let [status, answer] = state.refusal ?? [200, { installed_version: "3.17.0" }];
  if (query && !state.refusal) {
    answer = await graphql({
      schema,
      source: query,
      variableValues: variables,
      rootValue: rootOf(state),
      fieldResolver,
    });
    if (query.trim().startsWith("mutation")) writeFileSync(stateFile, JSON.stringify(state));
  }
  appendFileSync(
    `${stateFile}.log`,
    `${JSON.stringify({ query, isValid: !answer.errors || "data" in answer })}\n`,
  );
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(answer));
}).listen(socket, () => console.log("ready"));
