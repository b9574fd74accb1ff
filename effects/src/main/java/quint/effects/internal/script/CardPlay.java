package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Template;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.engine.Event;
import quint.engine.Zone;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * Links what a format 2 card does when it is played. If "play-card" has left it waiting, it pays
 * its cost, can be answered, and reaches a board before its effect or a discard pile after it. If
 * not, as when another card uses its ability, the cost and the effect simply run.
 */
final class CardPlay {
  private final Activation activation;
  private final Linker linker;

  private CardPlay(Activation activation, Linker linker) {
    this.activation = activation;
    this.linker = linker;
  }

  static Ability link(Activation activation, Linker linker) {
    Block block = activation.block();
    Step entry =
        linker.uses(Linker.Feature.WAITING_CARDS)
            ? new CardPlay(activation, linker).waiting()
            : block.cost(block.before(Step.RETURN, linker), Step.RETURN, linker);
    return activation.ability(entry, block.payable(), linker);
  }

  /**
   * Its rules text, a clause each. That of a card which {@code stays} says when its effect happens.
   */
  static List<String> clauses(Activation activation, boolean stays) {
    Block block = activation.block();
    List<String> clauses = new ArrayList<>();
    String when =
        English.words(
            activation.occasion(),
            block.conditions().isEmpty() ? "" : "if " + String.join(" and ", block.conditions()));
    if (!when.isEmpty()) {
      clauses.add("play this only " + when);
    }
    if (!block.payments().isEmpty()) {
      boolean onlyAims = block.payments().stream().allMatch(clause -> clause.startsWith("choose "));
      clauses.add((onlyAims ? "" : "to play this, ") + Clauses.inTurn(block.payments()));
    }
    List<String> effect = new ArrayList<>(activation.clauses());
    if (stays && clauses.isEmpty() && !effect.isEmpty()) {
      effect.set(0, "when " + English.ME + " play this, " + effect.get(0));
    }
    clauses.addAll(effect);
    return clauses;
  }

  private Step waiting() {
    PileRef discards = linker.symbols().plan().discards();
    Step played =
        !linker.awaits(TriggerTime.PLAYED)
            ? Step.RETURN
            : linker.branch(
                CardPlay::wasLeftWaiting,
                linker.doing(
                    game ->
                        game.announce(
                            TriggerTime.PLAYED,
                            0,
                            game.self(),
                            PileId.of(game.me(), PileId.HAND),
                            game.table().pile(game.self()),
                            0,
                            0),
                    Step.RETURN),
                Step.RETURN);
    Step fails =
        leaving(
            game ->
                game.table().catalog().isLike(destination(game), Zone.DISCARD)
                    ? destination(game)
                    : -1,
            leaving(game -> discards.pileFor(game, game.self()), Step.RETURN));
    Step effect =
        activation
            .block()
            .before(
                linker.branch(
                    CardPlay::isWaiting,
                    arriving(leaving(game -> discards.pileFor(game, game.self()), played)),
                    played),
                linker);
    Step resolves =
        linker.branch(
            game -> game.table().catalog().isLike(destination(game), Zone.DISCARD),
            effect,
            arriving(linker.branch(CardPlay::isWaiting, fails, effect)));
    Template name = game -> activation.nameOf(game, game.self());
    Step answered =
        !linker.awaits(TriggerTime.BEFORE_PLAY)
            ? resolves
            : linker.doing(
                game -> {
                  activation.tellTargets(game, TriggerTime.BEFORE_PLAY, name);
                  activation.announce(game, TriggerTime.BEFORE_PLAY, destination(game));
                },
                linker.branch(
                    game -> activation.goesAhead(game) && isWaiting(game),
                    resolves,
                    Activation.cancelled(name, fails, linker)));
    return activation
        .block()
        .cost(linker.branch(CardPlay::wasLeftWaiting, answered, effect), fails, linker);
  }

  /** Moves the card to where it was played, unless a trigger cancels that. */
  private Step arriving(Step next) {
    Step move =
        linker.doing(
            game ->
                CardOperations.move(
                    game,
                    game.self(),
                    destination(game),
                    game.local(Activation.INDEX),
                    Event.Reason.MOVE),
            next);
    return !linker.awaits(TriggerTime.BEFORE_MOVE)
        ? move
        : linker.doing(
            game -> {
              game.setLocal(Activation.CELL, game.top());
              game.push(0);
              game.announce(
                  TriggerTime.BEFORE_MOVE,
                  0,
                  game.self(),
                  game.table().pile(game.self()),
                  destination(game),
                  Event.Reason.MOVE.ordinal(),
                  game.local(Activation.CELL));
            },
            linker.branch(
                game ->
                    game.cardAt(game.local(Activation.CELL)) != ReadOnlyTable.NONE
                        && isWaiting(game),
                move,
                next));
  }

  /** Discards the card to a pile, if there is one, unless it has left the cards being played. */
  private Step leaving(Formula pile, Step next) {
    return linker.doing(
        game -> {
          if (isWaiting(game) && pile.of(game) >= 0) {
            CardOperations.move(
                game, game.self(), pile.of(game), CardOperations.END, Event.Reason.DISCARD);
          }
        },
        next);
  }

  private static int destination(StepContext game) {
    return game.local(Activation.DESTINATION) - 1;
  }

  private static boolean wasLeftWaiting(StepContext game) {
    return game.local(Activation.DESTINATION) != 0;
  }

  private static boolean isWaiting(StepContext game) {
    return wasLeftWaiting(game)
        && game.table().pile(game.self()) == game.table().catalog().playing(game.me());
  }
}
