"""With `plugins.isolation: host`, Hermes runs the plugin in a process of its own."""

from tests.rig.host import only_current
from tests.rig.server import Gateway, Server


@only_current
def test_sections_tools_hooks_and_routes_work(user, model):
    user.install_plugin()
    user.set_config("plugins.isolation", "host")
    with Server(user) as server, Gateway(server) as gateway:
        chat = gateway.call("session.create")["session_id"]

        def turn(text):
            model.say("Done.")
            gateway.turn(chat, text)
            return model.requests[-1]["messages"]

        assert turn("Hello.")[0]["content"].count("then call through tool_call") == 2
        model.call("corkboard", action="pin", title="Which tea?", kind="text")
        turn("Order the tea.")
        pin = f"/corkboard/pins/{server.api.get('/corkboard/pins').json()[0]['id']}"
        server.api.post(f"{pin}/answer", json={"answer": "Oolong"}).raise_for_status()
        assert "Oolong" in turn("Go on.")[-1]["content"]
        assert not server.api.get(pin).json()["unheard"]
