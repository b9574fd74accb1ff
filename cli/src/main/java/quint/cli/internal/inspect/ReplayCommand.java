package quint.cli.internal.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.Level;
import quint.ai.internal.Review;
import quint.bots.internal.CommandWords;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.ThinkOption;
import quint.cli.internal.drawing.Commentary;
import quint.cli.internal.drawing.TableDrawing;
import quint.client.internal.Client;
import quint.effects.internal.words.English;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.presenter.internal.Lineup;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** Goes over a game. */
@Command(
    name = "replay",
    description = {"Opens a game's timeline.", "With no display, it prints the game."},
    footer = {
      "  quint replay game.jsonl",
      "  quint replay game.jsonl --tui       each line starts with its number for --at",
      "  quint replay game.jsonl --review    find the moments that mattered"
    })
public final class ReplayCommand extends Subcommand {

  @Parameters(paramLabel = "FILE", description = "A save, or a position.")
  private Path file;

  @Option(names = "--at", paramLabel = "N", description = "Stop after the first N events.")
  private @Nullable Integer at;

  @Option(names = "--tui", description = "Print the game even if there is a display.")
  private boolean tui;

  @Option(names = "--review", description = "Print the expert's review instead of the moves.")
  private boolean review;

  @Option(names = "--player", paramLabel = "N", description = "With --review: whose moves, from 1.")
  private @Nullable Integer player;

  @Mixin private final ThinkOption thinking = new ThinkOption();

  @Override
  protected int run() {
    if (player != null && !review) {
      throw wrongUsage("--player says whose moves to review, so it needs --review");
    } else if (review) {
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
    out().line(CommonText.title(game).then(", " + English.count(game.eventCount(), "event")));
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

  /**
   * Reviews the player who is asked for, or else the only person, as the window does, or else
   * everybody.
   */
  private void review(GameFile game) {
    Lineup seats = Lineup.of(game);
    List<PlayerId> all = game.table().components().players();
    List<PlayerId> players = seats.you().map(List::of).orElse(all);
    if (player != null) {
      requireRange("--player", player, 1, all.size());
      players = List.of(all.get(player - 1));
    }
    List<TextLine> lines = new ArrayList<>(List.of(CommonText.title(game)));

    for (PlayerId each : players) {
      String name = seats.narrator().name(each);
      try (Progress progress = new Progress(shell(), "Reviewing " + name, 100)) {
        Review found =
            Review.of(
                game.transcript(),
                each,
                seats.narrator(),
                thinking.or(1),
                done -> progress.reached((long) (done * 100)));
        lines.addAll(
            new ReviewText(found, name, columns())
                .lines(events -> again(seats, all, each, events)));
      }
    }
    out().lines(lines);
  }

  /**
   * The command that plays on from an event with a person in one seat, and a computer in any that
   * was played from elsewhere.
   */
  private String again(Lineup seats, List<PlayerId> all, PlayerId person, int events) {
    StringBuilder command =
        new StringBuilder("quint play --load " + CommandWords.quoted(file) + " --at " + events);
    for (PlayerId each : all) {
      SavedSeat seat = seats.seat(each);
      if (!seat.isHuman() && (each == person || !seat.isComputer())) {
        command.append(" --" + each.id() + (each == person ? " human" : " " + Level.CLASSIC.id()));
      }
    }
    return command.toString();
  }
}
