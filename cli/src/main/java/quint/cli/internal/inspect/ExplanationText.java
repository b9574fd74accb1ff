package quint.cli.internal.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.ai.Computer;
import quint.ai.Distances;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.ai.internal.NearestRow;
import quint.ai.internal.reasons.EstimateWords;
import quint.ai.internal.reasons.PlayStep;
import quint.cli.internal.Plural;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.TableDrawing;
import quint.effects.Pack;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.studio.internal.inspect.Inspection;
import quint.studio.internal.inspect.Section;

/**
 * An explanation as {@code quint explain} prints it. The pick and its reasons are last, so they
 * stay on screen.
 */
final class ExplanationText {
  private static final int INDENT = 13;

  private final Pack pack;
  private final TextLine title;
  private final Explanation explanation;
  private final Inspection inspection;
  private final Narrator names;
  private final int columns;
  private final List<TextLine> lines = new ArrayList<>();

  ExplanationText(Pack pack, Optional<SaveHeader> seats, Inspection inspection, int columns) {
    this.pack = pack;
    this.title = CommonText.title(pack, seats);
    this.explanation = inspection.explanation();
    this.inspection = inspection;
    this.names = seats.map(Lineup::of).map(Lineup::narrator).orElseGet(Narrator::new);
    this.columns = columns;
  }

  /** With {@code edits}, each move shows its boards' nearest rows, as the pick always does. */
  List<TextLine> lines(int top, boolean edits) {
    Table table = explanation.table();
    Computer computer = explanation.computer();
    String player = names.name(explanation.chooser());
    lines.add(title.then(", turn " + table.turn() + ", as " + player + " sees it"));
    lines.addAll(new TableDrawing(pack, names, columns).lines(table, explanation.chooser()));
    heading("Distances");
    boards(table, explanation.distances(), 2, true);

    List<Move> moves = explanation.moves();
    heading(computer.level().id() + " weighs " + Plural.count(moves.size(), "move"));
    note(inspection.scoring() + " ▶ marks the pick, and • the others that it was drawn from.");
    if (!explanation.complete()) {
      note("The turn has too many moves to list, so these are a sample.");
    }
    lines.add(TextLine.of(" move score", Style.FAINT));
    IntStream.range(0, moves.size())
        .filter(index -> index < top || index == explanation.chosen())
        .forEach(index -> move(index, edits));

    heading(
        inspection.isReal()
            ? "The pick, as it is made in this game"
            : "The pick, with seed " + computer.seed());
    move(explanation.chosen(), true);
    note(explanation.reason());
    if (explanation.followed() > 0) {
      note("It made this plan " + Plural.count(explanation.followed(), "answer") + " ago.");
    }
    return List.copyOf(lines);
  }

  /** What follows the {@link #lines}. With {@code steps}, the line of play has its tables. */
  List<TextLine> reasons(MoveReport report, boolean steps) {
    lines.clear();
    section(Section.ofBeliefs(report.beliefs()));
    if (!report.move().equals(explanation.pick())) {
      int index = explanation.moves().indexOf(report.move());
      heading(
          "The rest is about "
              + (index < 0 ? "a move that it didn't list" : "move " + (index + 1)));
      lines.addAll(TextLine.indent(2).thenWrapped(report.move().text(), Style.GOOD, columns));
    }
    Section.of(report.reasons(), names).forEach(this::section);
    heading("A line of play, in one of those deals");
    int number = 0;
    for (PlayStep step : report.reasons().line()) {
      lines.addAll(
          TextLine.of(++number + " ", Style.FAINT)
              .rightAligned(5)
              .thenWrapped(step.text(), steps ? Style.GOOD : Style.PLAIN, columns));
      if (steps) {
        lines.addAll(
            new TableDrawing(pack, names, columns).lines(step.table(), explanation.chooser()));
        lines.add(TextLine.EMPTY);
      }
    }
    MoveReport.Versus versus = report.versus();
    if (versus != null) {
      Section.of(versus.comparison(), versus.move()).forEach(this::section);
    }
    return List.copyOf(lines);
  }

  private void section(Section section) {
    lines.add(TextLine.EMPTY);
    lines.addAll(TextLine.EMPTY.thenWrapped(section.heading(), Style.STRONG, columns));
    section
        .lines()
        .forEach(
            line ->
                lines.addAll(
                    TextLine.of("  · ", Style.FAINT).thenWrapped(line, Style.PLAIN, columns)));
  }

  private void move(int index, boolean edits) {
    Move move = explanation.moves().get(index);
    boolean picked = index == explanation.chosen();
    TextLine margin =
        TextLine.of(picked ? "▶" : move.inPool() ? "•" : " ", Style.GOOD)
            .then(TextLine.of(Integer.toString(index + 1)).rightAligned(4))
            .then(TextLine.of(" " + move.scoreText(), Style.WARNING).rightAligned(6))
            .padded(INDENT - 1)
            .then(" ");
    String tie =
        explanation.isTied(move) ? " (tied at rank" + TextLine.NBSP + move.rank() + ")" : "";
    lines.addAll(
        margin.thenWrapped(move.text() + tie, picked ? Style.GOOD : Style.STRONG, columns));
    Estimate estimate = move.estimate();
    if (estimate != null) {
      String lead =
          estimate.lead().isEmpty()
              ? ""
              : String.format(
                  Locale.ROOT,
                  ", %+.1f points ahead after the deal",
                  estimate.lead().getAsDouble());
      lines.addAll(
          TextLine.indent(INDENT)
              .thenWrapped(
                  "wins "
                      + EstimateWords.chance(estimate)
                      + lead
                      + " ("
                      + EstimateWords.basis(estimate)
                      + ")",
                  Style.ACCENT,
                  columns));
    }
    boards(move.table(), move.distances(), INDENT, edits);
    if (move.guessed()) {
      String unseen =
          move.table().components().isBasic() ? "the unseen cards are" : "what it can't see is";
      lines.add(TextLine.indent(INDENT).then("if " + unseen + " as it imagined", Style.FAINT));
    }
  }

  private void boards(Table table, Distances distances, int indent, boolean edits) {
    List<PlayerId> players = table.components().players();
    if (!table.components().isBasic() && pack.rules().goalRows().isEmpty()) {
      String all =
          players.stream()
              .map(
                  player ->
                      (names.name(player) + " " + distances.of(player) + " away")
                          .replace(" ", "" + TextLine.NBSP))
              .collect(Collectors.joining(", "));
      lines.addAll(TextLine.indent(indent).thenWrapped(all, Style.FAINT, columns));
      return;
    }
    int widest =
        players.stream()
            .mapToInt(player -> TextLine.of(names.name(player)).width())
            .max()
            .orElse(0);
    for (PlayerId player : players) {
      TextLine margin =
          TextLine.indent(indent)
              .then(names.name(player), Style.FAINT)
              .padded(indent + widest)
              .then(TextLine.of(" " + distances.of(player) + " away  ").rightAligned(10));
      lines.addAll(
          margin.thenWrapped(
              CommonText.board(table.cards(Pile.of(player, Zone.BOARD))), Style.PLAIN, columns));
      if (edits) {
        TextLine below = TextLine.indent(margin.width());
        NearestRow.of(pack.rules(), table, player)
            .map(row -> below.thenWrapped("nearest " + row.text(), Style.FAINT, columns))
            .ifPresent(lines::addAll);
      }
    }
  }

  private void heading(String text) {
    lines.add(TextLine.EMPTY);
    lines.add(TextLine.of(text, Style.STRONG));
  }

  private void note(String text) {
    lines.addAll(TextLine.of("  ").thenWrapped(text, Style.FAINT, columns));
  }
}
