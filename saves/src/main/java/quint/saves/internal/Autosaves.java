package quint.saves.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** The folder in which every game is saved as it goes, a file for each. */
public final class Autosaves {
  /** How many finished games are kept, and how many unfinished ones. */
  static final int KEPT = 20;

  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);
  private static final Pattern NAME = Pattern.compile("auto-[0-9]{8}-[0-9]{6}(-[0-9]+)*\\.jsonl");

  private final Path folder;

  /** An autosave of one end of a network game. */
  public record NetworkGame(Path file, SaveHeader.Network network, boolean finished) {}

  /** The autosaves under a {@link UserFolder}. */
  public Autosaves(Path userFolder) {
    this.folder = userFolder.resolve("autosaves");
  }

  /** The autosaves of expo mode, kept apart so that Continue never offers a visitor's game. */
  public Autosaves ofBooth() {
    return new Autosaves(folder.resolveSibling("expo"));
  }

  public Path folder() {
    return folder;
  }

  /**
   * A writer to a new file, for a new game or a branch. It prunes old autosaves.
   *
   * @param warnings is given sentences for the user, on the match's thread
   */
  public SaveWriter start(SaveHeader header, Consumer<String> warnings) {
    makePrivateFolder();
    prune();
    String name =
        "auto-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + SaveNames.EXTENSION;
    return new SaveWriter(folder.resolve(name), false, header, warnings);
  }

  /**
   * A writer for a loaded game. An autosave that was opened whole goes on in its own file, so that
   * it is not offered again once it is finished. Anything else gets a new one.
   */
  public SaveWriter resume(GameFile loaded, SaveHeader header, Consumer<String> warnings) {
    boolean inPlace =
        loaded.isWholeSave()
            && files().stream().anyMatch(file -> SaveNames.areSame(file, loaded.path()));
    return inPlace ? SaveWriter.to(loaded.path(), header, warnings) : start(header, warnings);
  }

  /** Where the table for browsers on a port notes who sits at it. That holds secrets too. */
  public Path tableFile(int port) {
    makePrivateFolder();
    return folder.resolve("table-" + port + ".json");
  }

  /** Every autosave, the last written first. */
  public List<Path> files() {
    return named(NAME);
  }

  /** Every {@link #tableFile} that there is, the last written first. */
  public List<Path> tableFiles() {
    return named(Pattern.compile("table-[0-9]+\\.json"));
  }

  private List<Path> named(Pattern name) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> name.matcher(file.getFileName().toString()).matches())
          .map(file -> Map.entry(file.toFile().lastModified(), file))
          .sorted(
              Map.Entry.<Long, Path>comparingByKey().thenComparing(Map.Entry::getValue).reversed())
          .map(Map.Entry::getValue)
          .toList();
    } catch (IOException | UncheckedIOException noneYet) {
      return List.of();
    }
  }

  /**
   * The game for Continue: the latest unfinished one on this machine with a person in it. It may
   * have {@link GameFile#damage}. This reads files, so keep it off a window's thread.
   */
  public Optional<GameFile> toContinue(Packs packs, Consumer<String> notices) {
    return latest(
        packs,
        header -> header.network() == null && header.seats().stream().anyMatch(SavedSeat::isHuman),
        notices);
  }

  /**
   * The latest unfinished game with such a header, among those that no running game is writing.
   *
   * @param notices is told, in one text, of the later autosaves that are damaged or too new to open
   */
  public Optional<GameFile> latest(
      Packs packs, Predicate<SaveHeader> wanted, Consumer<String> notices) {
    List<String> unusable = new ArrayList<>();
    Optional<GameFile> found =
        files().stream()
            .filter(file -> !SaveProbe.isFinished(file) && !SaveLock.isTaken(file))
            .flatMap(file -> open(file, packs, unusable).stream())
            .filter(game -> game.header().filter(wanted).isPresent())
            .filter(game -> game.table().result() == null)
            .findFirst();
    if (unusable.size() == 1) {
      notices.accept("Continue passes over an autosave that it can't open. " + unusable.get(0));
    } else if (!unusable.isEmpty()) {
      notices.accept(
          "Continue passes over %s autosaves that it can't open.\n%s"
              .formatted(unusable.size(), String.join("\n", unusable)));
    }
    return found;
  }

  private static Optional<GameFile> open(Path file, Packs packs, List<String> unusable) {
    try {
      GameFile game = new GameFiles(packs).salvage(file);
      if (game.header().isPresent()) {
        return Optional.of(game);
      }
      unusable.add(Problem.in(file.toString(), "this is not a save").headline());
    } catch (BadInput bad) {
      unusable.add(bad.problems().get(0).headline());
    }
    return Optional.empty();
  }

  /**
   * The network games that no running game is writing, finished or not, the last written first. It
   * reads only their headers, and compiles no pack.
   */
  public List<NetworkGame> networkGames() {
    return files().stream()
        .filter(file -> !SaveLock.isTaken(file))
        .flatMap(file -> readNetworkGame(file).stream())
        .toList();
  }

  private static Optional<NetworkGame> readNetworkGame(Path file) {
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      return HeaderJson.networkOf(JsonLine.read(Objects.toString(lines.readLine(), "{}")))
          .map(network -> new NetworkGame(file, network, SaveProbe.isFinished(file)));
    } catch (IOException | BadJson unusable) {
      return Optional.empty();
    }
  }

  /** A network game's autosave has the secret that lets its peer back in. */
  private void makePrivateFolder() {
    try {
      if (!Files.exists(folder)) {
        Files.setPosixFilePermissions(
            Files.createDirectories(folder), PosixFilePermissions.fromString("rwx------"));
      }
    } catch (IOException | UnsupportedOperationException leftAsItIs) {
      // The writer reports a folder that can't be made. On Windows it is private already.
    }
  }

  /** Finished games are counted apart, so that a run of them can't push out the one to continue. */
  private void prune() {
    files().stream().collect(Collectors.partitioningBy(SaveProbe::isFinished)).values().stream()
        .flatMap(games -> games.stream().skip(KEPT))
        .forEach(Autosaves::delete);
  }

  private static void delete(Path file) {
    try {
      Optional<SaveLock> lock = SaveLock.tryAcquire(file);
      if (lock.isPresent()) {
        try (SaveLock held = lock.get()) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException kept) {
      // It is tried again when the next game starts.
    }
  }
}
