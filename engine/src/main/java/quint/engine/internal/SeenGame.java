package quint.engine.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Prompt;
import quint.engine.internal.program.Step;

/**
 * A game without what one viewer may not know, from which whole games can be imagined. Only a
 * chooser sees the paused sequences. Immutable.
 */
public final class SeenGame {
  private final int viewer;
  private final Dealer dealer;
  private final Interpreter hidden;

  private final int decisions;

  /** During a {@link SecretRound}, its first step, and what the viewer has answered in it. */
  private final @Nullable Step secretStart;

  private final List<Integer> ownAnswers;

  /** For each pile that another player has secretly picked from, the cards that they could have. */
  private final List<List<Integer>> pickedAmong = new ArrayList<>();

  /** Those of them that the sequences name in place of the picks. */
  private final Set<Integer> pickedStandIns = new HashSet<>();

  public SeenGame(Interpreter game, int viewer, Dealer dealer) {
    this.viewer = viewer;
    this.dealer = dealer;
    boolean asked = game.answerCount() > 0 && game.chooser() == viewer;
    SecretRound round = asked ? game.secretRound() : null;

    decisions = game.decisions();
    secretStart = round == null ? null : round.first();
    ownAnswers = round == null ? List.of() : round.answersOf(viewer);
    TableState whole = game.table();
    int[] numbers = new int[whole.numbered()];
    TableState table = whole.seenBy(viewer, numbers);
    if (!asked) {
      hidden = new Interpreter(game.program(), table, 0);
      return;
    }
    hidden = (round == null ? game : round.before()).withoutSeed(table);
    if (round == null) {
      hidePicks(game, numbers);
    }
    // Once chance has acted, where a named card now lies may itself be a secret.
    ViewFilter.hide(hidden, whole, viewer, numbers, !game.hasRolled() || game.isChoosingBlind());
  }

  /**
   * Has the sequences name the first cards that a secret pick could have been, whichever it was.
   */
  private void hidePicks(Interpreter game, int[] numbers) {
    TableState whole = game.table();
    Map<Integer, Integer> standIns = new HashMap<>();
    Map<Integer, Iterator<Integer>> unused = new HashMap<>();
    hidden.renumber(
        game.ownCells(),
        card -> {
          if (!whole.isSecretlyPicked(card, viewer)) {
            return card;
          }
          Iterator<Integer> free =
              unused.computeIfAbsent(
                  whole.pile(card),
                  pile -> {
                    int[] alike = whole.lookalikes(card);
                    pickedAmong.add(Arrays.stream(alike).mapToObj(each -> numbers[each]).toList());
                    return Arrays.stream(alike).iterator();
                  });
          return standIns.computeIfAbsent(card, picked -> free.next());
        });
    standIns.values().forEach(card -> pickedStandIns.add(numbers[card]));
  }

  public TableState table() {
    return hidden.table();
  }

  public Prompt prompt() {
    return (secretStart == null ? hidden.copy() : deal(0)).prompt();
  }

  /** A whole game that looks like this one. The viewer must be the one who is asked. */
  public Interpreter deal(long seed) {
    Interpreter dealt = hidden.reseeded(Dice.key(seed, 0));
    Dice dice = new Dice(seed);
    dealer.deal(dealt.table(), dice);
    dealt.imagine();
    for (List<Integer> alike : pickedAmong) {
      List<Integer> picks = new ArrayList<>(alike);
      dice.shuffle(picks);
      dealt.renumber(
          dealt.ownCells(),
          card ->
              pickedStandIns.contains(card) && alike.contains(card)
                  ? picks.get(alike.indexOf(card))
                  : card);
    }
    if (secretStart != null) {
      replayRound(dealt, secretStart, dice);
    }
    return dealt;
  }

  /** Gives the viewer's secret answers again, and random ones for the players before them. */
  private void replayRound(Interpreter dealt, Step first, Dice dice) {
    dealt.resumeAt(first);
    Iterator<Integer> own = ownAnswers.iterator();
    while (dealt.answerCount() > 0 && (dealt.chooser() != viewer || own.hasNext())) {
      int count = dealt.answerCount();
      dealt.answer(dealt.chooser() == viewer ? own.next() % count : dice.below(count));
    }
    dealt.setDecisions(decisions);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SeenGame that
        && viewer == that.viewer
        && hidden.fingerprint() == that.hidden.fingerprint()
        && ownAnswers.equals(that.ownAnswers)
        && dealer.equals(that.dealer);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hidden.fingerprint());
  }
}
