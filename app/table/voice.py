"""Sentences about the game: what happened, why, and where everything stands."""

from typing import NamedTuple

from app.play.controller import Change, Controller
from app.settings import FAR_SIDE
from app.words import counted, tr
from engine.actions import Action, Mark, NameDouble, Roll, Side
from engine.game import Forfeit, Game, Phase
from engine.notation import write_dice
from engine.plays import Reason, Step, refuse_step
from engine.position import BAR, HAND, OFF, POINTS, mirrored
from engine.records import Record


class Voice(NamedTuple):
    """Says "you" to a person who has the window alone, and gives points in the bottom side's numbering."""

    names: tuple[str, ...]
    you: Side | None
    bottom: Side

    @classmethod
    def of(cls, controller: Controller) -> "Voice":
        you = controller.lone_person
        near = Side.BRASS if you is None else you
        bottom = near.other if controller.pace.settings[FAR_SIDE] else near
        return cls(tuple(player.name for player in controller.record.players), you, bottom)

    def about(self, side: Side, of_you: str, of_another: str, **values: object) -> str:
        return (of_you if side is self.you else of_another).format(name=self.names[side], **values)

    def to(self, side: Side, sentence: str) -> str:
        return self.about(side, "{sentence}", tr("{name}: {sentence}"), sentence=sentence)

    def place(self, side: Side, place: int) -> str:
        names = {HAND: tr("hand"), BAR: tr("the bar"), OFF: tr("off")}
        return names.get(place) or str(place if side is self.bottom else mirrored(place))

    def _no_move(self, game: Game, past: bool) -> str:
        """Why the dice that are left cannot be played."""
        part, mover = game.parts[-1], game.position.mover
        refusals = (
            refuse_step(game.rules, game.position, part.unused, source, die)
            for source in (*POINTS, HAND)
            for die in set(part.unused)
            if mover[source]
        )
        reasons = {refusal.reason for refusal in refusals if refusal}
        if mover[BAR]:
            why = tr("the way in from the bar is closed")
        elif Reason.CLOSED in reasons:
            why = tr("the points within reach are closed")
        elif Reason.NOT_ALL_HOME in reasons:
            why = tr("nothing bears off until every checker is home")
        else:
            why = tr("bearing off needs the exact number")
        if past:
            forms = tr("You could not play {dice}: {why}."), tr("{name} could not play {dice}: {why}.")
        else:
            forms = tr("You cannot play {dice}: {why}."), tr("{name} cannot play {dice}: {why}.")
        return self.about(
            part.side,
            *forms,
            dice=tr("the {die}").format(die=part.unused[0]) if part.steps else write_dice(part.dice),
            why=why,
        )

    def loss(self, game: Game, past: bool = False) -> str:
        """What the part just played out left unplayed or failed to earn, if anything."""
        if not game.part or game.phase not in (Phase.ROLL, Phase.DONE):
            return ""
        forfeits = {
            None: "",
            Forfeit.ACEY_DEUCEY_BLOCKED: tr("Without both the 1 and the 2, no double and no extra roll."),
            Forfeit.DOUBLE_UNFINISHED: tr("Only a double played in full earns another roll."),
            Forfeit.NOT_CALLED: tr("Without the call of “Acey-Deucey!” there is no extra roll."),
        }
        return f"{self._no_move(game, past) if game.part.unused else ''} {forfeits[game.forfeit]}".strip()

    def aftermath(self, before: Game) -> str:
        """What is still worth reading about a part once it has been confirmed."""
        if before.rolls_earned > 1:
            return self.about(
                before.side.other,
                tr("You forgot to curse, which gives away two extra rolls."),
                tr("{name} forgot to curse, which gives away two extra rolls."),
            )
        if before.forfeit is Forfeit.NOT_CALLED:
            return self.about(
                before.side,
                tr("You forgot to call “Acey-Deucey!”, which costs the extra roll."),
                tr("{name} forgot to call “Acey-Deucey!”, which costs the extra roll."),
            )
        return self.loss(before, past=True)

    def events(self, change: Change) -> list[str]:
        """One sentence for each action."""
        sentences, game = [], change.before
        for action in change.actions:
            sentences.append(self._event(game, action))
            game = game.apply(action)
        return [sentence for sentence in sentences if sentence]

    def opening(self, game: Game) -> str:
        return " ".join(
            self.about(side, tr("You threw {die}."), tr("{name} threw {die}."), die=die)
            for side, die in zip(Side, game.openings[-1], strict=True)
        )

    def victory(self, record: Record) -> str:
        if record.match_winner is not None:
            return self.about(record.match_winner, tr("You win the match!"), tr("{name} wins the match!"))
        outcome = record.game.outcome
        return self.about(outcome.winner, tr("You win!"), tr("{name} wins!")) if outcome else ""

    def position(self, game: Game) -> str:
        """The whole board, for reading aloud."""
        sentences = []
        for side in (self.bottom, self.bottom.other):
            counts = game.seen_by(side).mover
            forms = {HAND: tr("{n} in hand"), BAR: tr("{n} on the bar"), OFF: tr("{n} off")}
            stacks = [
                forms.get(place, tr("{n} on {point}")).format(n=counts[place], point=self.place(side, place))
                for place in (BAR, HAND, *reversed(POINTS), OFF)
                if counts[place]
            ]
            sentences.append(f"{self.names[side]}: {', '.join(stacks)}. {pips_to_go(game, side)}.")
        if game.part and game.phase is Phase.MOVE:
            sentences.append(tr("Left to play: {dice}.").format(dice=", ".join(map(str, game.part.unused))))
        return " ".join(sentences)

    def _event(self, game: Game, action: Action) -> str:
        side = game.side
        match action:
            case Roll() if game.phase is Phase.OPENING:
                return self.opening(game.apply(action))
            case Roll(dice):
                return self.about(
                    side, tr("You roll {dice}."), tr("{name} rolls {dice}."), dice=write_dice(dice)
                )
            case NameDouble(die):
                return self.about(side, tr("You name {die}-{die}."), tr("{name} names {die}-{die}."), die=die)
            case Step(source, target, _, hit):
                if target == OFF:
                    forms = tr("You bear off from {source}."), tr("{name} bears off from {source}.")
                else:
                    forms = (
                        tr("You move from {source} to {target}."),
                        tr("{name} moves from {source} to {target}."),
                    )
                move = self.about(
                    side, *forms, source=self.place(side, source), target=self.place(side, target)
                )
                return f"{move} {tr('A hit!')}" if hit else move
            case Mark.CALL:
                return self.about(side, tr("You call “Acey-Deucey!”"), tr("{name} calls “Acey-Deucey!”"))
            case Mark.CURSE:
                forms = tr("You curse: “{curse}”"), tr("{name} curses: “{curse}”")
                return self.about(side.other, *forms, curse=curse(game))
        return ""


def pips_to_go(game: Game, side: Side) -> str:
    return counted(game.pips(side), tr("1 pip to go"), tr("{n} pips to go"))


def curse(game: Game) -> str:
    """Salty, but fit for grandchildren. It stays the same throughout one roll."""
    curses = (tr("Barnacles!"), tr("Bilge water!"), tr("Blast it!"), tr("Rust and rot!"), tr("Sink me!"))
    return curses[len(game.throws) % len(curses)]
