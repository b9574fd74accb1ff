package quint.cli.internal.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import quint.cli.internal.Numbers;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.TextPage;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.NoPuzzle;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/** Many puzzles at once, shared evenly among some tiers, from the lowest up. */
final class Batch {
  private final Pack pack;
  private final Generator generator;
  private final List<Puzzle> puzzles = new ArrayList<>();

  Batch(Pack pack, Generator generator) {
    this.pack = pack;
    this.generator = generator;
  }

  /**
   * Makes the puzzles. A tier that has none to give leaves its share to the others.
   *
   * @throws NoPuzzle if no tier has any left
   */
  void make(
      List<Tier> tiers,
      int count,
      Progress progress,
      Consumer<Puzzle> each,
      Consumer<String> warn) {
    List<Tier> open = new ArrayList<>(tiers);
    int turn = 0;
    while (puzzles.size() < count) {
      turn %= open.size();
      try {
        Puzzle puzzle =
            generator.next(open.get(turn), tried -> progress.note("candidate " + tried));
        puzzles.add(puzzle);
        progress.reached(puzzles.size());
        each.accept(puzzle);
        turn++;
      } catch (NoPuzzle dry) {
        open.remove(turn);
        if (open.isEmpty()) {
          throw dry;
        }
        progress.makeRoomFor(() -> warn.accept(dry.getMessage()));
      }
    }
  }

  int size() {
    return puzzles.size();
  }

  /** By tier, and within a tier by difficulty. */
  List<Puzzle> easiestFirst() {
    return puzzles.stream()
        .sorted(
            Comparator.<Puzzle>comparingInt(puzzle -> puzzle.info().tier())
                .thenComparingInt(puzzle -> puzzle.info().difficulty()))
        .toList();
  }

  /** How often each card is played in a solution, and why candidates were rejected. */
  List<TextLine> stats(int columns) {
    List<List<TextLine>> cards = new ArrayList<>();
    for (CardKind kind : pack.rules().components().kinds()) {
      long uses = puzzles.stream().filter(one -> one.solution().played().contains(kind)).count();
      if (!kind.isMarker() && (uses > 0 || kind.copies() > 0 || kind.supply() > 0)) {
        String remark = uses == 0 ? "never: too few puzzles, or too strict a filter" : "";
        cards.add(row(kind.name(), uses, puzzles.size(), remark));
      }
    }
    Map<String, Integer> rejections = generator.rejections();
    int tried = puzzles.size() + rejections.values().stream().mapToInt(Integer::intValue).sum();

    TextPage page = new TextPage(columns);
    page.paragraph(
        English.count(puzzles.size(), "puzzle") + " from " + English.count(tried, "candidate"),
        Style.STRONG);
    page.table(
        "Card",
        List.of("Solutions", "Share", ""),
        cards.stream(),
        column -> column == 1 || column == 2);
    page.table(
        "Rejected",
        List.of("Candidates", "Share", ""),
        rejections.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .map(entry -> row(entry.getKey(), entry.getValue(), tried, "")),
        column -> column == 1 || column == 2);
    return page.lines();
  }

  private static List<TextLine> row(String name, long count, int total, String remark) {
    return List.of(
        TextLine.of(name),
        TextLine.of(Numbers.count(count)),
        TextLine.of(Math.round(100.0 * count / Math.max(1, total)) + "%"),
        TextLine.of(remark, Style.WARNING));
  }
}
