package quint.cli.internal.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Palette;
import quint.cli.internal.ForceOption;
import quint.cli.internal.PackOption;
import quint.cli.internal.SetupOptions;
import quint.cli.internal.Subcommand;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.print.PrintAndPlay;

/** Makes a print-and-play PDF. */
@Command(
    name = "print",
    description = {
      "Makes a print-and-play PDF.",
      "It has a rules sheet, and poker-size cards with cut marks."
    },
    footer = {
      "  quint print abbey --out abbey.pdf",
      "  quint print hearts --out hearts.pdf --set target=50",
      "  quint print my-pack --out cards.pdf --paper letter"
    })
public final class PrintCommand extends Subcommand {
  /** Some printers blur a small picture, so each of its pixels is made a block of this many. */
  private static final int ZOOM = 8;

  @Parameters(
      paramLabel = "PACK",
      completionCandidates = PackOption.Bundled.class,
      description = "A bundled pack's name, or a pack's folder.")
  private String name;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "The PDF to write. Required.")
  private Path file;

  @Option(names = "--paper", paramLabel = "SIZE", description = "a4 (the default) or letter.")
  private Paper paper = Paper.A4;

  @Mixin private final SetupOptions setup = new SetupOptions();
  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() throws IOException {
    Pack loaded = packs().load(name);
    // The cards for the most players serve for fewer too.
    Pack pack =
        setup.withoutDecks(
            loaded.with(new GameSetup(Collections.max(loaded.playerCounts()), Map.of())));
    List<Deck> decks = setup.decks(pack, shell().home());
    OutputGuard guard = force.guard(shell());
    guard.check(file, Pdf.KIND);
    PackArt art = new PackArt(pack);
    PrintAndPlay printed =
        PrintAndPlay.of(
            pack,
            decks.isEmpty() ? pack.decks() : decks,
            paper,
            kind -> art.portrait(kind).image(Palette.GREY, ZOOM));
    guard.write(file, Pdf.KIND, printed.bytes());
    printed.warning().ifPresent(this::warn);
    String contents = printed.cards() + " cards on " + printed.pages() + " pages.";
    out().text("Wrote " + file + ": " + contents);
    return DONE;
  }
}
