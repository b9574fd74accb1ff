package quint.cli.internal.design;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.ForceOption;
import quint.cli.internal.PackOption;
import quint.cli.internal.SetupOptions;
import quint.cli.internal.Subcommand;
import quint.effects.internal.words.English;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.print.Changes;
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
      "  quint print skirmish --deck claws --out claws.pdf",
      "  quint print my-pack --out cards.pdf --paper letter --backs",
      "  quint print my-pack --changed-from my-pack-v1 --out changes.pdf"
    })
public final class PrintCommand extends Subcommand {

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

  @Option(names = "--backs", description = "Add the cards' backs, for printing on both sides.")
  private boolean backs;

  @Option(
      names = "--changed-from",
      paramLabel = "PACK",
      description = "Print only the cards that differ from this other version.")
  private @Nullable String other;

  @Mixin private final SetupOptions setup = new SetupOptions();
  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() throws IOException {
    Printable pack = Printable.load(packs(), name, setup, shell().home());
    OutputGuard guard = force.guard(shell());
    guard.check(file, Pdf.KIND);
    if (other == null) {
      return write(PrintAndPlay.of(pack.art(), pack.cards(), paper, backs), guard);
    }
    Printable old = pack.inVersion(packs(), other);
    Changes changes = new Changes(old.art(), old.cards(), pack.art(), pack.cards());
    if (changes.lines().isEmpty()) {
      out().text("No card differs from " + other + ", so nothing was written.");
      return DONE;
    }
    changes.lines().forEach(out()::text);
    return write(PrintAndPlay.of(pack.art(), changes, paper, backs), guard);
  }

  private int write(PrintAndPlay printed, OutputGuard guard) {
    guard.write(file, Pdf.KIND, printed.bytes());
    printed.warnings().forEach(this::warn);
    String contents =
        English.count(printed.cards(), "card")
            + " on "
            + English.count(printed.pages(), "page")
            + ".";
    out().text("Wrote " + file + ": " + contents);
    return DONE;
  }
}
