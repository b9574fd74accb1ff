package quint.client.internal.inspector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.ai.internal.NearestRow;
import quint.ai.internal.reasons.EstimateWords;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.effects.internal.words.English;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.studio.internal.inspect.BotMove;
import quint.studio.internal.inspect.Section;

/** Puts an inspected decision into words and signs. */
public record InspectorText(InspectedDecision inspected) {

  /** How many moves were weighed, and where the pick stands among them. */
  String summary() {
    Explanation explanation = inspected.explanation();
    int count = inspected.moves().size();
    int played = inspected.played();
    boolean differs =
        inspected.inspection().isReal() && played >= 0 && played != explanation.chosen();
    String standIn =
        inspected
            .bot()
            .map(
                bot ->
                    bot.name()
                        + " played here, and this is how "
                        + Lineup.name(explanation.computer().level())
                        + " sees it. ")
            .orElse("");
    return standIn
        + (differs ? "Another player had this seat then, or this one has changed since. " : "")
        + (explanation.complete() ? "" : "A sample of ")
        + English.count(count, "move")
        + (inspected.inspection().isRankedByLearning() ? ", in learned order" : "")
        + (explanation.isTied(explanation.pick())
            ? "; its pick ties at rank "
            : "; its pick has rank ")
        + explanation.pick().rank()
        + ".";
  }

  /** A move's rank, such as "3", or "=3" if it is tied. */
  String rank(Move move) {
    return (inspected.explanation().isTied(move) ? "=" : "") + move.rank();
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

  /** The heading over the other players' column. */
  String othersName() {
    List<PlayerId> others = inspected.others();
    return others.size() == 1
        ? inspected.recording().players().name(others.get(0))
        : others.isEmpty() ? "" : "Others";
  }

  /** As {@link #board}, for each of the other players. */
  String othersBoards(Move move) {
    return inspected.others().stream()
        .map(player -> board(move, player))
        .collect(Collectors.joining(" "));
  }

  /** A player's distance from the goal, at a basic table after the board's values: "3 4 5 (4)". */
  String board(Move move, PlayerId player) {
    if (!rules().components().isBasic()) {
      return String.valueOf(move.distances().of(player));
    }
    String values =
        Arrays.stream(rules().values(move.table(), Pile.of(player, Zone.BOARD)))
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(" "));
    return (values.isEmpty() ? "–" : values) + " (" + move.distances().of(player) + ")";
  }

  Narrator names() {
    return inspected.recording().players().narratorOnScreen();
  }

  static List<Paragraph> paragraphs(List<Section> sections) {
    return sections.stream()
        .flatMap(
            section ->
                Stream.concat(
                    Stream.of(Paragraph.heading(section.heading())),
                    section.lines().stream().map(Paragraph::plain)))
        .toList();
  }

  /** All that is known about a move, around the reasons for it. */
  List<Paragraph> details(int index, List<Paragraph> reasons) {
    Move move = inspected.moves().get(index);
    Explanation explanation = inspected.explanation();
    List<Paragraph> details = new ArrayList<>();
    if (index == inspected.firstToShow()) {
      inspected.bot().ifPresent(bot -> addOwnWords(bot, details));
    }
    details.add(Paragraph.heading(move.text()));
    details.addAll(reasons);
    details.add(Paragraph.heading("How it was weighed"));
    Estimate estimate = move.estimate();
    if (estimate != null) {
      details.add(
          Paragraph.plain(
              "Wins "
                  + EstimateWords.chance(estimate)
                  + " ("
                  + EstimateWords.basis(estimate)
                  + ")."));
    }
    details.add(
        Paragraph.plain(
            (index == explanation.chosen() ? "" : "Of its pick: ") + explanation.reason()));
    for (PlayerId player :
        Stream.concat(Stream.of(inspected.player()), inspected.others().stream()).toList()) {
      String name = inspected.recording().players().name(player);
      String change = explanation.distances().of(player) + " → " + move.distances().of(player);
      Optional<NearestRow> row = NearestRow.of(rules(), move.table(), player);
      String nearest = row.map(found -> " Nearest " + found.text() + ".").orElse("");
      details.add(Paragraph.plain(name + ": distance " + change + "." + nearest));
    }
    if (move.guessed()) {
      details.add(Paragraph.plain("This supposes that the unseen cards are as it imagined them."));
    }
    details.add(Paragraph.faint(inspected.inspection().scoring()));
    return details;
  }

  /** A bot's notes come before its scores, which take more room. */
  private static void addOwnWords(BotMove bot, List<Paragraph> details) {
    details.add(Paragraph.heading(bot.name() + "'s own answers"));
    for (BotMove.Step step : bot.steps()) {
      String note = step.note().text();
      details.add(
          Paragraph.plain(
              "▶ "
                  + step.labels().get(step.answer())
                  + (note.isBlank() ? "" : ": “" + note + "”")));
    }
    for (BotMove.Step step : bot.steps()) {
      if (!step.ranked().isEmpty()) {
        details.add(Paragraph.faint(step.question()));
        step.ranked()
            .forEach(
                index ->
                    details.add(
                        Paragraph.plain(step.score(index) + " · " + step.labels().get(index))));
      }
    }
  }

  private Rules rules() {
    return inspected.recording().pack().rules();
  }
}
