"""What a test can do with any connection, real or in-process."""

import itertools


class Guest:
    def __init__(self):
        self.traffic = []
        self.frame = None
        self.marks = {}
        self.closed = None
        self.name = self.player = self.token = self.key = None
        self._answers = {}
        self._ids = itertools.count()

    def send(self, name, /, **body):
        """Make a request and return its acknowledgement."""
        raise NotImplementedError

    def keyed(self, name, body):
        """The laptop's own browser sends the host key where it is needed."""
        needs_key = self.key and name in ("create", "nights", "reopen", "delete_night")
        return {"key": self.key, **body} if needs_key else body

    def wait_until(self, is_so):
        raise NotImplementedError

    def hear(self, name, body):
        match name:
            case "frame":
                self.frame = body
            case "marks":
                self.marks = body["marks"]
            case "closed":
                self.closed = body["reason"]
            case "answer":
                self._answers[body["id"]] = body

    def do(self, name, /, **body):
        """Make a request that must succeed."""
        ack = self.send(name, **body)
        assert ack["ok"], (name, body, ack)
        return ack

    def refused(self, name, /, **body):
        """Make a request that must fail, and return the code."""
        ack = self.send(name, **body)
        assert not ack["ok"], (name, body, ack)
        return ack["error"]["code"]

    def catch_up(self):
        """Hear all that was sent before now, for the answer comes behind it, even a refusal."""
        ack = self.send("ping")
        assert ack["ok"] or ack["error"]["code"] == "rate_limited", ack
        return self

    def new_id(self):
        return f"request {next(self._ids)}"

    def join(self, room, name, **more):
        ack = self.do("join", room=room, name=name, **more)
        self.name, self.player, self.token = name, ack["player"], ack["token"]

    @property
    def view(self):
        return self.frame["view"]

    @property
    def prompts(self):
        return self.frame["prompts"]

    def prompt(self, kind):
        return next((prompt for prompt in self.prompts if prompt["kind"] == kind), None)

    def act(self, kind, /, **values):
        prompt = self.prompt(kind)
        assert prompt, f"{self.name} may not {kind}, only {self.prompts}"
        return self.do("act", id=self.new_id(), prompt=prompt["key"], kind=kind, values=values)

    def answer(self, prompt, dice):
        """Answer a prompt at random, and return the acknowledgement."""
        return self.send("act", id=self.new_id(), **random_answer(prompt, dice))

    def enter(self, kind, /, **values):
        return self.do("enter", id=self.new_id(), kind=kind, values=values)

    def ask(self, kind, /, **values):
        """A page, such as the history or the notepad."""
        question = self.new_id()
        self.do("ask", id=question, kind=kind, values=values)
        self.wait_until(lambda: question in self._answers)
        answer = self._answers.pop(question)
        assert answer["ok"], answer
        return answer["page"]


def random_answer(prompt, dice):
    values = {field: dice.choice(allowed) for field, allowed in prompt["fields"].items()}
    return {"prompt": prompt["key"], "kind": prompt["kind"], "values": values}


def play_at_random(phones, dice, *, avoid=lambda prompt: False, until=None, most=20_000):
    """Answer prompts until there is a result, or `until()`. Returns the kinds that were answered.

    A prompt for which `avoid` is true is answered only when there is no other.
    """
    kinds = []
    for _ in range(most):
        if until() if until else all(phone.frame["result"] for phone in phones):
            return kinds
        offered = [(phone, prompt) for phone in phones for prompt in phone.prompts]
        assert offered, "Nobody can act."
        phone, prompt = dice.choice([o for o in offered if not avoid(o[1])] or offered)
        ack = phone.answer(prompt, dice)
        if ack["ok"]:
            kinds.append(prompt["kind"])
            for other in phones:
                other.wait_until(lambda other=other, ack=ack: other.frame["seq"] >= ack["seq"])
        else:
            # Over a real network, a secret choice may have outdated this phone's frame.
            assert ack["error"]["code"] in ("stale", "invalid", "rate_limited"), ack
    raise AssertionError(f"No result after {most} actions.")
