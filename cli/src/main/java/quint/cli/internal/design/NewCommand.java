package quint.cli.internal.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.bots.internal.CommandWords;
import quint.cli.internal.Columns;
import quint.cli.internal.ForceOption;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.effects.internal.files.BundledPacks;
import quint.studio.internal.starter.StarterPack;

/** Writes a small pack to start from. */
@Command(
    name = "new",
    description = {
      "Writes a small pack to start from.",
      "It can be played at once, and has a test and comments."
    },
    footer = {
      "  quint new my-pack                       Abbey, with a card of your own",
      "  quint new my-game --start tricks        a trick-taking game",
      "  quint new my-game --start duel          creatures and spells, in a sheet",
      "  quint new my-game --start deck-builder  cards to buy, in a spreadsheet"
    })
public final class NewCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description = "The pack's folder. Only --force overwrites a file in it.")
  private Path folder = Path.of("");

  @Option(
      names = "--start",
      paramLabel = "GAME",
      description =
          "The sort of game: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}, which extends Abbey.")
  private StarterPack.Start start = StarterPack.Start.VARIANT;

  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() throws IOException {
    List<Path> files = StarterPack.write(folder, start, force.guard(shell()));
    files.forEach(file -> out().line(TextLine.of("Wrote " + file)));
    String pack = asTyped(folder.toString());
    out().line(TextLine.EMPTY);
    out().line(TextLine.of("Add your cards to " + files.get(0) + ". Then:"));
    List<List<TextLine>> steps =
        List.of(
            next("quint check " + pack, "finds mistakes"),
            next("quint test " + pack, "runs the scenarios"),
            next("quint play --pack " + pack, "plays it"),
            next("quint studio " + pack, "edits and tries it in a window"),
            next("quint simulate --pack " + pack, "reports on its balance"),
            next("quint print " + pack, "makes a PDF of its cards"));
    out().lines(Columns.table(steps, column -> false));
    if (start == StarterPack.Start.VARIANT) {
      out().line(TextLine.EMPTY);
      out()
          .line(TextLine.of("For another sort of game, add --start tricks, duel or deck-builder."));
    }
    return DONE;
  }

  /** A bundled pack's name would mean that pack. */
  private static String asTyped(String path) {
    return CommandWords.quoted(BundledPacks.find(path).isPresent() ? "./" + path : path);
  }

  private static List<TextLine> next(String command, String does) {
    return List.of(TextLine.of("  " + command, Style.ACCENT), TextLine.of(does));
  }
}
