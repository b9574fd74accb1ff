package quint.cli.internal;

import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.net.internal.NewGameOffer;

/** The {@code --pack} option with its {@link SetupOptions}, to be mixed into a command. */
public final class PackOption {
  @Option(
      names = "--pack",
      paramLabel = "PACK",
      completionCandidates = Bundled.class,
      description = "A bundled pack's name, or a path. Default: " + Packs.DEFAULT + ".")
  private @Nullable String name;

  @Mixin private final SetupOptions setup = new SetupOptions();

  /** Whether a pack is named, or set up in any way. */
  public boolean isGiven() {
    return name != null || setup.isGiven();
  }

  public SetupOptions setup() {
    return setup;
  }

  public Pack load(Packs packs, Path userFolder) {
    return setup.applyTo(named(packs), userFolder);
  }

  /** The pack as it comes. */
  public Pack named(Packs packs) {
    return packs.load(name == null ? Packs.DEFAULT : name);
  }

  /**
   * The same for a network game, in which two play unless {@code --players} says otherwise.
   *
   * @throws Refusal if the table is not for two
   */
  public Pack loadForTwo(Packs packs, Path userFolder) {
    Pack pack =
        setup.applyTo(
            setup.countsPlayers() ? named(packs) : NewGameOffer.forTwo(named(packs)), userFolder);
    return NewGameOffer.requireTwo(pack);
  }

  /** What Tab offers for a {@code PACK}. Where none of these fits, the shell offers files. */
  public static final class Bundled implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Packs.bundled().iterator();
    }
  }
}
