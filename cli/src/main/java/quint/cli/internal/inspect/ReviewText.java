package quint.cli.internal.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import quint.ai.internal.Review;
import quint.ai.internal.reasons.Phrasing;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;

/** A player's review for the terminal. */
final class ReviewText {
  private static final int BAR = 40;

  /** The graph of a longer game is thinned to about so many lines. */
  private static final int MOST_LINES = 24;

  private final Review review;
  private final String name;
  private final int columns;

  ReviewText(Review review, String name, int columns) {
    this.review = review;
    this.name = name;
    this.columns = columns;
  }

  /** {@code again} gives the command that plays on after so many events. */
  List<TextLine> lines(IntFunction<String> again) {
    List<TextLine> lines =
        new ArrayList<>(
            List.of(
                TextLine.EMPTY, TextLine.of(name + "'s chance of winning, by turn", Style.STRONG)));
    lines.addAll(graph());
    lines.add(TextLine.EMPTY);
    lines.add(
        TextLine.of(
            review.moments().isEmpty() ? "No move cost much." : "The moments that mattered",
            Style.STRONG));
    for (Review.Moment moment : review.moments()) {
      lines.add(
          TextLine.of("  " + number(moment) + ". " + moment.title(), Style.WARNING)
              .then("   --at " + moment.at(), Style.FAINT));
      lines.addAll(
          TextLine.of("     played  ").thenWrapped(moment.played().text(), Style.PLAIN, columns));
      lines.addAll(
          TextLine.of("     better  ").thenWrapped(moment.better().text(), Style.PLAIN, columns));
      lines.addAll(TextLine.of("     why     ").thenWrapped(moment.reason(), Style.PLAIN, columns));
      lines.add(TextLine.of("     again   ").then(again.apply(moment.at()), Style.FAINT));
    }
    return lines;
  }

  private List<TextLine> graph() {
    List<Review.Point> points = review.graph();
    int every = 1 + points.size() / MOST_LINES;
    int width = Math.max(1, Math.min(BAR, columns - 25));
    List<TextLine> lines = new ArrayList<>();
    for (int at = 0; at < points.size(); at++) {
      boolean last = at + 1 == points.size();
      String note =
          review.fallingTo(at).map(moment -> "  after " + number(moment)).orElse("")
              + (last
                  ? ""
                  : review
                      .fallingTo(at + 1)
                      .map(moment -> "  before " + number(moment))
                      .orElse(""));
      if (last || at % every == 0 || !note.isEmpty()) {
        Review.Point point = points.get(at);
        int filled = (int) Math.round(point.chance() * width);
        lines.add(
            TextLine.of(point.turn() + " ")
                .rightAligned(5)
                .then("█".repeat(filled), Style.ACCENT)
                .then("░".repeat(width - filled), Style.FAINT)
                .then(" " + Phrasing.percent(point.chance()))
                .then(note, Style.WARNING));
      }
    }
    return lines;
  }

  private int number(Review.Moment moment) {
    return review.moments().indexOf(moment) + 1;
  }
}
