package quint.client.internal.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.client.internal.ui.ChoiceRow;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.Screen;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.words.English;
import quint.engine.Refusal;
import quint.saves.internal.AtomicFile;

/** The choice of a pack: a bundled one, one in the user's folder, or any that has been opened. */
public final class PackChooser {
  /**
   * A pack, or what is wrong with it. It has neither while it is loading.
   *
   * @param source a bundled name or a path
   */
  public record Entry(String source, Optional<Pack> pack, String error) {
    public String title() {
      return pack.map(loaded -> loaded.presentation().title())
          .orElseGet(() -> error.isEmpty() ? "…" : "✗ " + source.replaceFirst(".*[/\\\\]", ""));
    }
  }

  private final App app;
  private final Consumer<Entry> listener;
  private final List<Entry> entries = new ArrayList<>();
  private final RememberedSetup remembered;
  private Entry chosen;

  /** Starts at the pack that was last played, and lists the others in the background. */
  public PackChooser(App app, Consumer<Entry> listener) {
    this.app = app;
    this.listener = listener;
    remembered = new RememberedSetup(app.settings());
    chosen = new Entry(app.settings().get(SettingKey.PACK), Optional.empty(), "");
    entries.add(chosen);
    refresh(chosen.source());
  }

  /** Where the user may keep packs of their own, a folder or a zip each. */
  public Path folder() {
    return app.userFolder().resolve("packs");
  }

  public Row row() {
    return new ChoiceRow<>("Game", entries, Entry::title, () -> chosen, this::choose);
  }

  /** Opens the chosen pack's options, and shows their values. */
  public Row optionsRow() {
    Runnable open =
        () ->
            chosen()
                .ifPresent(
                    pack ->
                        app.push(
                            new OptionsDialog(app, () -> chosen().orElse(pack), this::change)));
    return new Row("Options…", open)
        .detail(() -> chosen().map(PackChooser::optionsInForce).orElse(""))
        .help("This game's own settings, and what each does.");
  }

  /** How many can play a pack, such as "4", "2-5" or "2 or 4". */
  public static String playerCounts(Pack pack) {
    List<Integer> counts = pack.playerCounts();
    int most = counts.get(counts.size() - 1);
    return counts.size() > 1 && most - counts.get(0) < counts.size()
        ? counts.get(0) + "-" + most
        : English.either(counts.stream().map(String::valueOf).toList());
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Sets the chosen pack up differently from now on, or says why it can't be. */
  public void change(GameSetup changes) {
    try {
      chosen().ifPresent(pack -> remembered.remember(pack.with(changes), changes));
      choose(chosen);
    } catch (Refusal | BadInput refused) {
      app.failed("That can't be set", refused);
    }
  }

  /** The chosen pack, with the players and options that were last set for it. */
  public Optional<Pack> chosen() {
    return chosen.pack();
  }

  /** Adds the pack that has this YAML file, or is this zip, to the list, and chooses it. */
  public void open(Path file) {
    Path pack = file.endsWith(PackFiles.MAIN) ? Objects.requireNonNull(file.getParent()) : file;
    refresh(pack.toAbsolutePath().toString());
  }

  /** Loads the chosen pack again, in case it was edited, and uses it if the screen is still up. */
  public void load(Screen screen, Consumer<Pack> use) {
    String source = chosen.source();
    app.inBackground(
        "This pack is broken",
        () -> app.packs().load(source),
        pack -> {
          if (screen.isOnTop()) {
            use.accept(remembered.applyTo(pack));
          }
        });
  }

  public void choose(Entry entry) {
    chosen = new Entry(entry.source(), entry.pack().map(remembered::applyTo), entry.error());
    entries.replaceAll(each -> each.source().equals(entry.source()) ? chosen : each);
    listener.accept(chosen);
  }

  public static String optionsInForce(Pack pack) {
    return pack.options().stream()
        .map(option -> OptionsDialog.inForce(pack, option))
        .collect(Collectors.joining(", "));
  }

  private void refresh(String source) {
    app.inBackground(
        "Can't list the packs",
        () -> sources(source).stream().map(this::read).toList(),
        found -> {
          entries.clear();
          entries.addAll(found);
          found.stream().filter(entry -> entry.source().equals(source)).forEach(this::choose);
        });
  }

  private Set<String> sources(String extra) {
    Set<String> sources = new LinkedHashSet<>(Packs.bundled());
    if (Files.isDirectory(folder())) {
      try (Stream<Path> inside = Files.list(folder().toAbsolutePath())) {
        inside
            .filter(path -> Files.isDirectory(path) || PackPaths.isZip(path))
            .map(Path::toString)
            .sorted()
            .forEach(sources::add);
      } catch (IOException failure) {
        app.notice(folder() + ": " + AtomicFile.reason(failure));
      }
    }
    sources.add(extra);
    return sources;
  }

  private Entry read(String source) {
    try {
      return new Entry(source, Optional.of(app.packs().load(source)), "");
    } catch (BadInput broken) {
      List<String> errors = broken.problems().stream().map(Problem::headline).toList();
      return new Entry(source, Optional.empty(), String.join("\n", errors));
    }
  }
}
