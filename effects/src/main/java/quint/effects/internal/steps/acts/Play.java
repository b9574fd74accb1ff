package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.EventCard;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Results;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.Asking;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.internal.Ability;
import quint.engine.internal.Cells;
import quint.engine.internal.Frames;
import quint.engine.internal.Moment;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Step;

/** Plays a card, or uses its ability where it lies. */
public final class Play {
  private static final Setting CARD =
      Setting.optional("card", Setting.Type.CARD, "Which card. Left out, the latest chosen.");

  public static final StepKind PLAY_CARD =
      new StepKind(
          "play-card",
          "Puts a card in a slot that I choose, then runs its ability. Nothing happens if there is no room.",
          List.of(
              CARD,
              Setting.optional("to", Setting.Type.COLLECTION, "Where it goes. Left out, my.board."),
              Setting.optional(
                      "at",
                      Setting.Type.NUMBER,
                      "Where in it, as for move-card. Left out, I choose the slot of a board.")
                  .withWords(Destination.AT.words())),
          """
      - choose-card: {from: my.discard, where: value <= 3}
      - play-card
      """,
          Play::compilePlay);

  public static final StepKind USE_ABILITY =
      new StepKind(
          "use-ability",
          "Runs a card's ability for me, without moving or playing the card.",
          List.of(
              CARD,
              Setting.optional(
                  "as-this",
                  Setting.Type.TRUTH,
                  "Whether \"this\" in the ability means the card that copies it.")),
          """
      - choose-card: {from: my.board, where: card is not this.kind}
      - use-ability
      """,
          Play::compileUse);

  private Play() {}

  private static CheckedStep compilePlay(WrittenStep step) {
    Term.One one = step.card();
    Destination to = Destination.of(step, new Area(Term.Side.MINE, Segment.BOARD), "chosen");
    Scope scope = step.scope();
    int local = scope.newLocal();
    int played = scope.newLocal();
    OneCard card = new Results.Local(local, 0);
    OneCard moved = one.card().movable();
    ChooseSlot.Plan room =
        new ChooseSlot.Plan(to.area(), one.card(), new Asking(0, null), local, 0);
    return CheckedStep.of(
            "play "
                + one.text()
                + (step.get("to").isPresent() && to.area().part() == Segment.BOARD
                    ? " " + to.text()
                    : ""),
            (next, linker) -> {
              Step place =
                  to.linkOne(
                      card,
                      scope,
                      (same, settled, after) ->
                          new Moving(settled, Event.Reason.PLAY, scope, played)
                              .link(same, after, linker),
                      remembering(played, resolve(played, scope, next, linker), linker),
                      next,
                      linker);
              return linker.add(
                  new Step() {
                    @Override
                    public Step run(Run run) {
                      int chosen = moved.card(run);
                      run.setLocal(local, Frames.cellOf(chosen));
                      run.setLocal(played, Frames.cellOf(Cells.NONE));
                      return chosen == Cells.NONE ? next : place;
                    }
                  });
            })
        .opening(
            (rest, restReads) ->
                run ->
                    !(one.card() instanceof EventCard known && known.hasMovedOn(run))
                        && room.gaps(run) > 0);
  }

  private static Step remembering(int played, Step next, Linker linker) {
    return !linker.uses(Linker.Feature.PLAYED_CARDS)
        ? next
        : linker.doing(
            run -> {
              int card = Frames.cardOf(run.local(played));
              if (card != Cells.NONE) {
                run.notePlay(card);
              }
            },
            next);
  }

  /** Runs the ability of the card in a local, between the triggers before and after its play. */
  private static Step resolve(int played, Scope scope, Step next, Linker linker) {
    Step after =
        linker.awaits(Moment.PLAYED)
            ? linker.doing(run -> note(run, Moment.PLAYED, played, 0), next)
            : next;
    if (!linker.awaits(Moment.BEFORE_PLAY)) {
      return linker.add(
          new Step() {
            @Override
            public Step run(Run run) {
              int card = Frames.cardOf(run.local(played));
              return card == Cells.NONE ? next : use(run, card, card, after);
            }
          });
    }
    int cell = scope.newLocal();
    Step use =
        linker.deciding(
            run -> {
              int card = run.cardAt(run.local(cell));
              return card == Cells.NONE ? next : use(run, card, card, after);
            });
    return linker.doing(
        run -> {
          run.setLocal(cell, run.top());
          run.push(run.local(played));
          note(run, Moment.BEFORE_PLAY, played, run.local(cell));
        },
        use);
  }

  /** A play is the doing of whoever played, wherever the card has gone since. */
  private static void note(Run run, Moment moment, int played, int cell) {
    int card = Frames.cardOf(run.local(played));
    if (card != Cells.NONE) {
      run.happenings()
          .note(
              moment, card, Segment.of(run.me(), Segment.HAND), run.piles().segment(card), 0, cell);
    }
  }

  private static CheckedStep compileUse(WrittenStep step) {
    Term.One one = step.card();
    boolean asThis = step.get("as-this").map(Node::truth).orElse(false);
    return CheckedStep.of(
        "use the ability of " + one.text() + (asThis ? " as if this card had it" : ""),
        (next, linker) ->
            linker.deciding(
                run -> {
                  int card = one.card().card(run);
                  return use(run, card, asThis || card < 0 ? run.self() : card, next);
                }));
  }

  private static Step use(Run run, int card, int self, Step then) {
    Ability ability = run.program().play(CardRefs.kind(run, card));
    return ability == null ? then : run.enter(ability, run.me(), self, then);
  }
}
