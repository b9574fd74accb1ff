package quint.cli.internal.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.internal.Review;
import quint.cli.internal.Columns;
import quint.cli.internal.Plural;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.ThinkOption;
import quint.cli.internal.drawing.Commentary;
import quint.cli.internal.drawing.TableDrawing;
import quint.client.internal.Client;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.presenter.internal.Lineup;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** Goes over a game. */
@Command(
    name = "replay",
    description = {"Opens a game's timeline.", "With no display, it prints the game."},
    footer = {
      "  quint replay game.jsonl",
      "  quint replay game.jsonl --tui       each line starts with its number for --at",
      "  quint replay game.jsonl --review    find the moves that cost most"
    })
public final class ReplayCommand extends Subcommand {
  private static final int MOST_MISTAKES = 6;
  private static final int BAR = 40;

  @Parameters(paramLabel = "FILE", description = "A save, or a position.")
  private Path file;

  @Option(names = "--at", paramLabel = "N", description = "Stop after the first N events.")
  private @Nullable Integer at;

  @Option(names = "--tui", description = "Print the game even if there is a display.")
  private boolean tui;

  @Option(names = "--review", description = "Print the expert's review instead of the moves.")
  private boolean review;

  @Mixin private final ThinkOption thinking = new ThinkOption();

  @Override
  protected int run() {
    if (review) {
      review(open(file, at));
    } else if (tui || !shell().hasDisplay()) {
      print(open(file, at));
    } else {
      // The window offers a damaged save up to its last good line.
      Client.timeline(
          packs(), roster(), at == null ? new GameFiles(packs()).salvage(file) : open(file, at));
    }
    return DONE;
  }

  private void print(GameFile game) {
    Narrator names = Lineup.of(game).narrator();
    Transcript transcript = game.secretTranscript();

    int digits = Integer.toString(game.eventCount()).length();
    PlayerId viewer = game.onlyViewer().orElse(null);
    out().line(CommonText.title(game).then(", " + Plural.count(game.eventCount(), "event")));
    Narrator narrator = viewer == null ? names : names.viewedBy(viewer);
    Commentary commentary = new Commentary(narrator, columns());
    Narration narration = narrator.follow(transcript.upTo(0));
    // A turn at a time, since the sentences of the longest save would not fit in memory together.
    for (int from = 0, to; from < game.eventCount(); from = to) {
      to = endOfTurn(transcript.events(), from);
      List<TextLine> lines = new ArrayList<>();

      for (Sentence sentence : narration.add(transcript.events().subList(from, to)).take()) {
        TextLine number = TextLine.of(sentence.from() + "  ", Style.FAINT).rightAligned(digits + 3);
        lines.addAll(commentary.heading(sentence.turn(), sentence.activePlayer()));
        lines.addAll(commentary.sentence(number, sentence.text()));
      }
      out().lines(lines);
    }
    out().lines(new TableDrawing(game.pack(), names, columns()).lines(game.table(), viewer));
  }

  private static int endOfTurn(List<Event> events, int from) {
    int to = from + 1;
    while (to < events.size() && !(events.get(to - 1) instanceof Event.EndTurn)) {
      to++;
    }
    return to;
  }

  private void review(GameFile game) {
    Narrator names = Lineup.of(game).narrator();
    Review found;
    try (Progress progress = new Progress(shell(), "Reviewing", 100)) {
      DoubleConsumer shown = done -> progress.reached((long) (done * 100));
      found = Review.of(game.transcript(), names, thinking.or(1), shown);
    }
    List<TextLine> lines = new ArrayList<>(List.of(CommonText.title(game), TextLine.EMPTY));
    List<PlayerId> players = game.table().components().players();
    lines.addAll(players.size() > 2 ? graphs(found, players, names) : graph(found, names));
    lines.add(TextLine.EMPTY);
    boolean none = found.costliest().isEmpty();
    lines.add(TextLine.of(none ? "No move cost much." : "The moves that cost most", Style.STRONG));
    found.costliest().stream()
        .limit(MOST_MISTAKES)
        .forEach(move -> lines.addAll(mistake(move, names)));
    out().lines(lines);
  }

  private static List<TextLine> graph(Review found, Narrator names) {
    List<TextLine> lines = new ArrayList<>();
    lines.add(
        TextLine.of(
            names.name(PlayerId.PLAYER1) + "'s chance of winning after each turn", Style.STRONG));
    for (Review.Point point : found.chances(PlayerId.PLAYER1)) {
      lines.add(TextLine.of(point.turn() + " ").rightAligned(5).then(bar(point, BAR)));
    }
    return lines;
  }

  /** A column for each player. */
  private List<TextLine> graphs(Review found, List<PlayerId> players, Narrator names) {
    int width = Math.max(1, Math.min(BAR, (columns() - 6) / players.size() - 7));
    List<List<TextLine>> rows = new ArrayList<>();
    rows.add(new ArrayList<>(List.of(TextLine.of("turn", Style.FAINT))));
    found
        .chances(PlayerId.PLAYER1)
        .forEach(
            point ->
                rows.add(new ArrayList<>(List.of(TextLine.of(Integer.toString(point.turn()))))));
    for (PlayerId player : players) {
      rows.get(0).add(TextLine.of(Columns.cut(names.name(player), width + 5), Style.FAINT));
      List<Review.Point> points = found.chances(player);
      for (int at = 0; at < points.size(); at++) {
        rows.get(at + 1).add(bar(points.get(at), width));
      }
    }
    List<TextLine> lines =
        new ArrayList<>(List.of(TextLine.of("Each player's chance of winning", Style.STRONG)));
    lines.addAll(Columns.table(rows, column -> column == 0));
    return lines;
  }

  private static TextLine bar(Review.Point point, int width) {
    int filled = (int) Math.round(point.chance() * width);
    return TextLine.of("█".repeat(filled), Style.ACCENT)
        .then("░".repeat(width - filled), Style.FAINT)
        .then(" " + Math.round(point.chance() * 100) + "%");
  }

  private List<TextLine> mistake(Review.Played move, Narrator names) {
    String who = "  Turn " + move.turn() + ", " + names.name(move.player());
    List<TextLine> lines = new ArrayList<>();
    lines.add(
        TextLine.of(who + ": " + Math.round(move.cost() * 100) + " points", Style.WARNING)
            .then("  --at " + move.at(), Style.FAINT));
    lines.addAll(TextLine.of("    played  ").thenWrapped(move.text(), Style.PLAIN, columns()));
    lines.addAll(
        TextLine.of("    better  ")
            .thenWrapped(String.valueOf(move.better()), Style.PLAIN, columns()));
    return lines;
  }
}
