package quint.studio.internal.balance;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.internal.GameObserver;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/** Counts what is held, played and chosen in one game, as it is played. */
final class PlayCounter implements GameObserver {
  private final Catalog catalog;
  private final boolean namesQuestions;
  private final boolean hasResponses;
  private final RepetitionDetector loops = new RepetitionDetector();
  private final BitSet appeared = new BitSet();
  private final Map<Measure, GameCounts.Share> offers = new HashMap<>();
  private int[] answers = new int[512];
  private int answerCount;
  private Event.@Nullable Ending ending;

  // By player and kind: see at().
  private final int[] plays;
  private final int[] turnsHeld;
  private final int[] turnsPlayedFromHand;

  /** One more than the last turn in which a kind was held, or played from the hand. */
  private final int[] lastHeld;

  private final int[] lastPlayed;

  /** What the hands held after the set-up, once that is over. */
  private @Nullable BitSet dealt;

  /** With {@code namesQuestions}, each yes or no is counted under the question that it answers. */
  PlayCounter(Components box, boolean namesQuestions) {
    this.catalog = INTERNALS.catalog(box);
    this.hasResponses = INTERNALS.catalog(box).hasResponses();
    this.namesQuestions = namesQuestions;
    plays = new int[catalog.players() * catalog.size()];
    turnsHeld = new int[plays.length];
    turnsPlayedFromHand = new int[plays.length];
    lastHeld = new int[plays.length];
    lastPlayed = new int[plays.length];
  }

  private int at(int player, int kind) {
    return player * catalog.size() + kind;
  }

  @Override
  public void answering(Interpreter game, int index) {
    TableState table = game.table();
    if (game.chooser() == table.active() && table.turn() > 0) {
      holdHand(table, game.chooser());
    }
    for (int at = 0; game.mayOfferMoreThanPlaces() && at < game.answerCount(); at++) {
      Answer offered = game.answerUnlessACard(at);
      if (offered instanceof Answer.Supply supply) {
        offer(Measure.of(Measure.Kind.TAKEN_WHEN_OFFERED, supply.card()), at == index);
      } else if (offered instanceof Answer.Option option && !option.equals(Answer.Option.DONE)) {
        offer(
            new Measure(
                Measure.Kind.OPTION_TAKEN,
                Objects.toString(game.selfId(), ""),
                label(game, option)),
            at == index);
      }
    }
    loops.asked(game.decisions());
    if (answerCount < ExampleGame.MOST_ANSWERS) {
      answers = answerCount < answers.length ? answers : Arrays.copyOf(answers, 4 * answerCount);
      answers[answerCount++] = index;
    }
  }

  private void offer(Measure measure, boolean taken) {
    offers.merge(measure, GameCounts.Share.once(taken), GameCounts.Share::plus);
  }

  private String label(Interpreter game, Answer.Option option) {
    boolean yesOrNo =
        namesQuestions && (option.equals(Answer.Option.YES) || option.equals(Answer.Option.NO));
    return yesOrNo ? game.question() + " " + option.label() : option.label();
  }

  /** A card that is played from one of the table's piles counts as the active player's. */
  @Override
  public void played(TableState table, int card, int from) {
    int at = at(table.playerFor(from), table.kind(card));
    plays[at]++;
    loops.played(catalog.kind(table.kind(card)).id());
    if (PileId.part(from) == PileId.HAND) {
      // A response tells nothing of the other cards in the hand, which could not be played then.
      if (PileId.holder(from) == table.active() || !hasResponses) {
        holdHand(table, PileId.holder(from));
      }
      once(turnsHeld, lastHeld, at, table.turn());
      once(turnsPlayedFromHand, lastPlayed, at, table.turn());
    }
  }

  private void holdHand(TableState table, int player) {
    int hand = PileId.of(player, PileId.HAND);
    for (int index = 0; index < table.size(hand); index++) {
      once(turnsHeld, lastHeld, at(player, table.kind(table.card(hand, index))), table.turn());
    }
  }

  private static void once(int[] turns, int[] last, int at, int turn) {
    turns[at] += Integer.signum(turn + 1 - last[at]);
    last[at] = turn + 1;
  }

  @Override
  public void appeared(int kind) {
    appeared.set(kind);
  }

  @Override
  public void turnEnded(TableState table) {
    loops.turnStarts(table);
    dealt = dealt == null ? hands(table) : dealt;
  }

  private BitSet hands(TableState table) {
    BitSet held = new BitSet();
    for (int player = 0; player < catalog.players(); player++) {
      int hand = PileId.of(player, PileId.HAND);
      for (int index = 0; index < table.size(hand); index++) {
        held.set(at(player, table.kind(table.card(hand, index))));
      }
    }
    return held;
  }

  @Override
  public void gameEnded(Event.Ending why) {
    ending = why;
  }

  Event.@Nullable Ending ending() {
    return ending;
  }

  boolean wasDealt(int player, int kind) {
    return dealt != null && dealt.get(at(player, kind));
  }

  int plays(int player, int kind) {
    return plays[at(player, kind)];
  }

  /**
   * The turns in which a player played a kind from their hand, out of those in which they held it.
   */
  GameCounts.Share playedWhenHeld(int player, int kind) {
    return new GameCounts.Share(turnsPlayedFromHand[at(player, kind)], turnsHeld[at(player, kind)]);
  }

  /** Whether a card of this kind has been in the game. */
  boolean hasAppeared(int kind) {
    return appeared.get(kind);
  }

  /** How often each option, and each card of the supply, was taken when it was offered. */
  Map<Measure, GameCounts.Share> offers() {
    return offers;
  }

  RepetitionDetector loops() {
    return loops;
  }

  /** The first answers of the game. */
  List<Integer> answers() {
    int[] given = answers;
    int count = answerCount;
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return given[Objects.checkIndex(index, count)];
      }

      @Override
      public int size() {
        return count;
      }
    };
  }
}
