package quint.cli.internal.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.ForceOption;
import quint.cli.internal.PackOption;
import quint.cli.internal.SetupOptions;
import quint.cli.internal.Subcommand;
import quint.effects.Pack;
import quint.effects.internal.CardListWriter;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.ZippedPacks;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.export.PictureExport;
import quint.studio.internal.export.TabletopExport;
import quint.studio.internal.print.CardStack;

/** Writes a pack in a form that another program reads. */
@Command(
    name = "export",
    description = "Writes a pack's cards for other programs, or the pack as one file.",
    footer = {
      "  quint export abbey --to csv --out cards.csv",
      "  quint export abbey --to png --out pictures",
      "  quint export skirmish --to tts --out tabletop",
      "  quint export my-pack --to zip --out my-pack.zip"
    })
public final class ExportCommand extends Subcommand {
  /** Somebody may have worked on either since it was written, so an old one is kept. */
  private static final FileKind CARD_LIST =
      FileKind.matching("a card list", "\\Aid,name,", "csv").keeping(file -> true);

  private static final FileKind ZIPPED_PACK =
      new FileKind("a zipped pack", List.of("zip"), PackFolder::isPack, file -> true);

  /** What a pack can be exported as. */
  enum Form {
    CSV,
    PNG,
    TTS,
    ZIP
  }

  @Parameters(
      paramLabel = "PACK",
      completionCandidates = PackOption.Bundled.class,
      description = "A bundled pack's name, or a pack's folder or zip.")
  private String name;

  @Option(
      names = "--to",
      paramLabel = "FORM",
      required = true,
      description = {
        "Required. One of:",
        "csv: a card list that a pack can include",
        "png: a folder with a picture of each card",
        "tts: a folder with a Tabletop Simulator object",
        "zip: the pack as one file"
      })
  private Form form;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      required = true,
      description = "Where to write it. Required.")
  private Path path;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "For tts: the web folder in which you will put its pictures.")
  private @Nullable String site;

  @Mixin private final SetupOptions setup = new SetupOptions();
  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() throws IOException {
    if (site != null && (form != Form.TTS || !site.matches("(?i)https?://\\S+"))) {
      throw wrongUsage("--url goes with --to tts, and takes an address that starts with https://");
    }
    if (setup.isGiven() && (form == Form.CSV || form == Form.ZIP)) {
      throw wrongUsage(
          "a card list or a zip is of the whole pack, so it takes no --players, --set or --decks");
    }
    OutputGuard guard = force.guard(shell());
    out()
        .text(
            switch (form) {
              case CSV -> writeList(guard);
              case ZIP -> writeZip(guard);
              case PNG -> writePictures(guard);
              case TTS -> writeTabletop(guard);
            });
    return DONE;
  }

  private String writeList(OutputGuard guard) {
    Pack pack = packs().load(name);
    guard.write(path, CARD_LIST, CardListWriter.csv(pack));
    return "Wrote the cards of " + pack.presentation().title() + " to " + path + ".";
  }

  private String writeZip(OutputGuard guard) {
    if (!PackPaths.isZip(path)) {
      throw wrongUsage(
          "--out needs a file's name that ends in .zip, since Quint knows a zip by that");
    }
    Pack pack = packs().load(name);
    guard.write(path, ZIPPED_PACK, PackFolder.using(name, ZippedPacks::write));
    return "Wrote " + pack.presentation().title() + " to " + path + ". Quint opens it as it is.";
  }

  private String writePictures(OutputGuard guard) throws IOException {
    Printable pack = Printable.load(packs(), name, setup, shell().home());
    List<CardKind> kinds = pack.cards().kinds();
    PictureExport.write(pack.art(), kinds, path, guard).forEach(this::warn);
    return "Wrote " + English.count(kinds.size(), "card") + " and the back to " + path + ".";
  }

  private String writeTabletop(OutputGuard guard) throws IOException {
    Printable pack = Printable.load(packs(), name, setup, shell().home());
    boolean isFile = path.toString().toLowerCase(Locale.ROOT).endsWith(".json");
    Path object = isFile ? path : path.resolve(pack.art().pack().name() + ".json");
    new TabletopExport(object, site).write(pack.art(), pack.cards(), guard).forEach(this::warn);
    List<CardStack> stacks = pack.cards().stacks();
    return "Wrote %s and its pictures: %s in %s.%nCopy it to Tabletop Simulator's folder \"Saves/Saved Objects\", and %s."
        .formatted(
            object,
            English.count(stacks.stream().mapToInt(stack -> stack.cards().size()).sum(), "card"),
            English.count(stacks.size(), "stack"),
            site == null ? "leave the pictures where they are" : "put the pictures at " + site);
  }
}
