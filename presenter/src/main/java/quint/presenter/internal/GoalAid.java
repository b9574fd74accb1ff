package quint.presenter.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.Edit;
import quint.ai.internal.NearestRow;
import quint.ai.internal.Outlook;
import quint.ai.internal.reasons.Phrasing;
import quint.ai.internal.reasons.Threat;
import quint.engine.Card;
import quint.engine.GoalRows;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.internal.program.Grammar;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.SeatNote;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;

/**
 * Tells how near the players are to the goal: at once the winning row that each board is nearest
 * to, and after a search in the background who is about to win.
 */
final class GoalAid {
  static final GameView.Aid NONE = new GameView.Aid(Map.of(), false);

  /** A threat with less of a chance is not worth a warning. */
  private static final double LEAST_CHANCE = 0.05;

  private record Measured(List<Card> row, NearestRow nearest) {}

  private record Found(int turn, PlayerId viewer, Outlook outlook) {}

  private final Rules rules;
  private final FrontEnd frontEnd;
  private final Narrator narrator;
  private final Runnable changed;

  /** Each board as it was last measured, since views are made far more often than boards change. */
  private final Map<PlayerId, Measured> last = new EnumMap<>(PlayerId.class);

  private final BackgroundTask search;
  private @Nullable TableSnapshot searched;
  private @Nullable Found found;

  GoalAid(Rules rules, FrontEnd frontEnd, Narrator narrator, Runnable changed) {
    this.rules = rules;
    this.frontEnd = frontEnd;
    this.narrator = narrator;
    this.changed = changed;
    search = new BackgroundTask(frontEnd);
  }

  GameView.Aid of(TableSnapshot table, @Nullable PlayerId viewer) {
    if (table.result() != null) {
      return NONE;
    }
    Map<PlayerId, SeatNote> notes = new EnumMap<>(PlayerId.class);
    if (found != null && found.turn() == table.turn() && found.viewer() == viewer) {
      if (found.outlook().canWin()) {
        notes.put(
            found.viewer(),
            new SeatNote(SeatNote.Tone.CHANCE, "You can win this turn", "Can win", "Win"));
      }
      Threat threat = found.outlook().threat();
      if (threat != null && threat.chance() >= LEAST_CHANCE) {
        notes.put(found.viewer().opponent(), warning(threat));
      }
    }
    boolean tense = !notes.isEmpty();
    for (SeatView seat : table.seats()) {
      NearestRow nearest = nearest(seat.player(), table.cards(seat.player(), Zone.BOARD));
      if (nearest != null && nearest.edits().isEmpty()) {
        boolean own = viewer == null || viewer == seat.player();
        notes.put(
            seat.player(),
            new SeatNote(
                own ? SeatNote.Tone.CHANCE : SeatNote.Tone.DANGER, "Has  " + values(nearest)));
      } else if (nearest != null) {
        notes.putIfAbsent(
            seat.player(),
            new SeatNote(SeatNote.Tone.PLAIN, "Nearest  " + values(nearest), values(nearest)));
      }
      tense |= nearest != null && nearest.edits().size() <= 1;
    }
    return new GameView.Aid(notes, tense);
  }

  /**
   * Searches from the view of a player who is asked in their own turn, unless the table is as it
   * was. What was last found in that turn stands meanwhile, so that a warning doesn't flicker.
   */
  void lookAhead(View view, TableSnapshot shown) {
    if (frontEnd.warnsOfThreats()
        && Outlook.suits(rules)
        && shown.active() == view.viewer()
        && shown.chain().isEmpty()
        && !shown.equals(searched)) {
      searched = shown;
      search.start(
          () -> Outlook.of(view, narrator),
          outlook -> {
            found = new Found(shown.turn(), view.viewer(), outlook);
            changed.run();
          },
          failure -> frontEnd.fail("The aid has stopped", failure));
    }
  }

  void drop() {
    search.cancel();
  }

  private SeatNote warning(Threat threat) {
    if (threat.chance() == 1) {
      return new SeatNote(
          SeatNote.Tone.DANGER, "Wins next turn unless you stop it", "Wins next turn", "Danger");
    }
    String chance = Phrasing.percent(threat.chance());
    List<String> wordings =
        new ArrayList<>(List.of("May win next turn: " + chance, "May win: " + chance, chance));
    if (!threat.cards().isEmpty()) {
      String cards =
          Grammar.list(
              threat.cards().stream()
                  .map(card -> rules.components().kind(card.card()).orElseThrow().name())
                  .distinct()
                  .sorted()
                  .toList(),
              "or");
      wordings.addAll(
          0,
          List.of(
              "May win next turn with " + cards + ": " + chance,
              "May win with " + cards + ": " + chance));
    }
    return new SeatNote(SeatNote.Tone.DANGER, List.copyOf(wordings));
  }

  /** Null unless the goal is a row, and the board has cards that are all in sight. */
  private @Nullable NearestRow nearest(PlayerId player, List<Card> row) {
    GoalRows goal = rules.goalRows().orElse(null);
    if (goal == null || row.isEmpty() || row.stream().anyMatch(Card::isHidden)) {
      return null;
    }
    Measured board = last.get(player);
    if (board == null || !board.row().equals(row)) {
      board = new Measured(row, fewestEdits(goal, row.stream().mapToInt(Card::value).toArray()));
      last.put(player, board);
    }
    return board.nearest();
  }

  /**
   * Such as "1 2 (3 4) 5", where the values that the board lacks in their places are in brackets.
   */
  private static String values(NearestRow nearest) {
    Set<Integer> lacking = new HashSet<>();
    int shift = 0;
    for (Edit edit : nearest.edits()) {
      if (edit instanceof Edit.Delete) {
        shift--;
      } else {
        lacking.add(edit.slot() + shift);
        shift += edit instanceof Edit.Insert ? 1 : 0;
      }
    }
    return IntStream.range(0, nearest.row().size())
        .mapToObj(at -> (lacking.contains(at) ? "(%s)" : "%s").formatted(nearest.row().get(at)))
        .collect(Collectors.joining("  "))
        .replace(")  (", "  ");
  }

  /** A player counts cards, so every edit is one step, whatever it costs the computer. */
  private static NearestRow fewestEdits(GoalRows goal, int[] values) {
    NearestRow cheapest = NearestRow.of(goal, values);
    NearestRow shortest = NearestRow.of(new GoalRows(goal.rows(), 1, 1, 1, 1), values);
    return shortest.edits().size() < cheapest.edits().size() ? shortest : cheapest;
  }
}
