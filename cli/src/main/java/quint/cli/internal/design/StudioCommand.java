package quint.cli.internal.design;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Failure;
import quint.cli.internal.PackOption;
import quint.cli.internal.Subcommand;
import quint.client.internal.studio.Studio;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.BundledPacks;
import quint.studio.internal.starter.StarterPack;

/** Opens a pack in the designer's window. */
@Command(
    name = "studio",
    description = {
      "Opens a pack in the designer's window.",
      "It shows the YAML, the cards and a table to try them on."
    },
    footer = {
      "  quint studio my-pack",
      "  quint studio abbey      edit your own copy of a bundled pack"
    })
public final class StudioCommand extends Subcommand {
  @Parameters(
      paramLabel = "PACK",
      completionCandidates = PackOption.Bundled.class,
      description = "A pack's folder, file or zip, or a bundled pack's name.")
  private String name;

  @Override
  protected int run() throws IOException {
    boolean bundled = BundledPacks.find(name).isPresent();
    Path own = bundled ? null : locate(Path.of(name));
    if (!shell().hasDisplay()) {
      throw new Failure(
          "the studio needs a display. Without one, use any editor with quint check and quint test.");
    }
    Studio.open(packs(), roster(), own == null ? ownCopy(packs().load(name)) : own);
    return DONE;
  }

  private Path locate(Path path) {
    if (Files.isRegularFile(path)
        && !PackPaths.isMain(path)
        && (PackPaths.isZip(path) || PackPaths.of(name).endsWith(".yaml"))) {
      return path;
    }
    Path absolute = path.toAbsolutePath();
    Path folder = PackPaths.isMain(path) ? absolute.resolveSibling("") : absolute;
    if (PackPaths.isPack(folder)) {
      return folder;
    }
    throw new Failure(
        name
            + " is not a YAML file, a zip, or a folder with a "
            + PackFiles.MAIN
            + " in it. To start one: quint new DIR");
  }

  /** A bundled pack can't be changed, so the first use copies it to the user's folder. */
  private Path ownCopy(Pack pack) throws IOException {
    Path copy = shell().home().resolve("packs").resolve("my-" + pack.name());
    StarterPack.copy(pack, copy);
    err().text(pack.name() + " is built in, so this is your own copy of it: " + copy);
    return copy;
  }
}
