package quint.cli.internal.inspect;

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
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.TextPage;
import quint.cli.internal.drawing.TableDrawing;
import quint.effects.Pack;
import quint.effects.internal.words.English;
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
  private final TextPage page;

  ExplanationText(Pack pack, Optional<SaveHeader> seats, Inspection inspection, int columns) {
    this.pack = pack;
    this.title = CommonText.title(pack, seats);
    this.explanation = inspection.explanation();
    this.inspection = inspection;
    this.names = seats.map(Lineup::of).map(Lineup::narrator).orElseGet(Narrator::new);
    this.page = new TextPage(columns);
  }

  List<TextLine> lines() {
    return page.lines();
  }

  /** With {@code edits}, each move shows its boards' nearest rows, as the pick always does. */
  void addMoves(int top, boolean edits) {
    Table table = explanation.table();
    Computer computer = explanation.computer();
    String player = names.name(explanation.chooser());
    page.add(title.then(", turn " + table.turn() + ", as " + player + " sees it"));
    page.addAll(new TableDrawing(pack, names, page.columns()).lines(table, explanation.chooser()));
    page.heading("Distances");
    boards(table, explanation.distances(), 2, true);

    List<Move> moves = explanation.moves();
    page.heading(computer.level().id() + " weighs " + English.count(moves.size(), "move"));
    page.note(inspection.scoring() + " ▶ marks the pick, and • the others that it was drawn from.");
    if (!explanation.complete()) {
      page.note("The turn has too many moves to list, so these are a sample.");
    }
    page.add(TextLine.of(" move score", Style.FAINT));
    IntStream.range(0, moves.size())
        .filter(index -> index < top || index == explanation.chosen())
        .forEach(index -> move(index, edits));

    page.heading(
        inspection.isReal()
            ? "The pick, as it is made in this game"
            : "The pick, with seed " + computer.seed());
    move(explanation.chosen(), true);
    page.note(explanation.reason());
    if (explanation.followed() > 0) {
      page.note("It made this plan " + English.count(explanation.followed(), "answer") + " ago.");
    }
  }

  /** With {@code steps}, the line of play has its tables. */
  void addReasons(MoveReport report, boolean steps) {
    section(Section.ofBeliefs(report.beliefs()));
    if (!report.move().equals(explanation.pick())) {
      int index = explanation.moves().indexOf(report.move());
      page.heading(
          "The rest is about "
              + (index < 0 ? "a move that it didn't list" : "move " + (index + 1)));
      page.paragraph(TextLine.indent(2), report.move().text(), Style.GOOD);
    }
    Section.of(report.reasons(), names).forEach(this::section);
    page.heading("A line of play, in one of those deals");
    int number = 0;
    for (PlayStep step : report.reasons().line()) {
      page.paragraph(
          TextLine.of(++number + " ", Style.FAINT).rightAligned(5),
          step.text(),
          steps ? Style.GOOD : Style.PLAIN);
      if (steps) {
        page.addAll(
            new TableDrawing(pack, names, page.columns())
                .lines(step.table(), explanation.chooser()));
        page.gap();
      }
    }
    MoveReport.Versus versus = report.versus();
    if (versus != null) {
      Section.of(versus.comparison(), versus.move()).forEach(this::section);
    }
  }

  private void section(Section section) {
    page.heading(section.heading());
    section
        .lines()
        .forEach(line -> page.paragraph(TextLine.of("  · ", Style.FAINT), line, Style.PLAIN));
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
    page.paragraph(margin, move.text() + tie, picked ? Style.GOOD : Style.STRONG);
    Estimate estimate = move.estimate();
    if (estimate != null) {
      String lead =
          estimate.lead().isEmpty()
              ? ""
              : String.format(
                  Locale.ROOT,
                  ", %.1f points %s after the deal",
                  Math.abs(estimate.lead().getAsDouble()),
                  estimate.lead().getAsDouble() < 0 ? "behind" : "ahead");
      page.paragraph(
          TextLine.indent(INDENT),
          "wins "
              + EstimateWords.chance(estimate)
              + lead
              + " ("
              + EstimateWords.basis(estimate)
              + ")",
          Style.ACCENT);
    }
    boards(move.table(), move.distances(), INDENT, edits);
    if (move.guessed()) {
      String unseen =
          move.table().components().isBasic() ? "the unseen cards are" : "what it can't see is";
      page.add(TextLine.indent(INDENT).then("if " + unseen + " as it imagined", Style.FAINT));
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
      page.paragraph(TextLine.indent(indent), all, Style.FAINT);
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
      page.paragraph(
          margin, CommonText.board(table.cards(Pile.of(player, Zone.BOARD))), Style.PLAIN);
      if (edits) {
        TextLine below = TextLine.indent(margin.width());
        NearestRow.of(pack.rules(), table, player)
            .ifPresent(row -> page.paragraph(below, "nearest " + row.text(), Style.FAINT));
      }
    }
  }
}
