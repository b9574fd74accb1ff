package quint.client.internal.inspector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.ai.internal.NearestRow;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.engine.Player;
import quint.engine.Rules;

/** Puts an inspected decision into words and signs. */
public record InspectorText(InspectedDecision inspected) {
  /** A chance from 0 to 1, as in "62%". */
  public static String percent(double chance) {
    return Math.round(chance * 100) + "%";
  }

  /** How many moves were weighed, and how the pick was made. */
  String summary() {
    int count = inspected.moves().size();
    boolean differs =
        inspected.inspection().isReal()
            && inspected.played() >= 0
            && inspected.played() != inspected.explanation().chosen();
    return (differs ? "Another player had this seat then, or this one has changed since. " : "")
        + (inspected.explanation().complete() ? "" : "A sample of ")
        + count
        + (count == 1 ? " move" : " moves")
        + "; its pick has rank "
        + inspected.explanation().pick().rank()
        + ". "
        + inspected.explanation().reason();
  }

  /** What sets a move apart, in a word or two. */
  String standing(int index) {
    boolean picked = index == inspected.explanation().chosen();
    if (index == inspected.played()) {
      return picked ? "picked, played" : "played";
    }
    return picked ? "picked" : inspected.moves().get(index).inPool() ? "in the pool" : "";
  }

  /** A move's text without the steps that it begins with in common with the move above it. */
  String difference(int index) {
    String text = inspected.moves().get(index).text();
    String above = index == 0 ? "" : inspected.moves().get(index - 1).text();
    int shared = Arrays.mismatch(text.toCharArray(), above.toCharArray());
    int comma = text.lastIndexOf(", ", shared < 0 ? text.length() : shared);
    return comma < 0 ? text : "…" + text.substring(comma + 1);
  }

  /** A board's values and its distance from the goal, as in "3 4 5 (4)". */
  String board(Move move, Player player) {
    String values =
        Arrays.stream(rules().boardValues(move.table(), player))
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(" "));
    return (values.isEmpty() ? "–" : values) + " (" + move.distances().of(player) + ")";
  }

  /** All that is known about a move. */
  List<Paragraph> details(int index) {
    Move move = inspected.moves().get(index);
    Explanation explanation = inspected.explanation();
    List<Paragraph> details = new ArrayList<>(List.of(Paragraph.heading(move.text())));
    Estimate estimate = move.estimate();
    if (estimate != null) {
      details.add(
          Paragraph.plain(
              "Wins "
                  + percent(estimate.chance())
                  + " of "
                  + estimate.games()
                  + " imagined games."));
    }
    for (Player player : List.of(inspected.player(), inspected.player().opponent())) {
      String before =
          inspected.recording().players().name(player)
              + ": distance "
              + explanation.distances().of(player)
              + " → "
              + move.distances().of(player)
              + ".";
      details.add(
          Paragraph.plain(
              before
                  + NearestRow.of(rules(), move.table(), player)
                      .map(row -> " Nearest " + row.text() + ".")
                      .orElse("")));
    }
    if (move.guessed()) {
      details.add(Paragraph.plain("This supposes that the unseen cards are as it imagined them."));
    }
    details.add(Paragraph.faint(explanation.scoring()));
    return details;
  }

  private Rules rules() {
    return inspected.recording().pack().rules();
  }
}
