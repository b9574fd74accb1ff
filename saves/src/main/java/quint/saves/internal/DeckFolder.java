package quint.saves.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.DeckFile;
import quint.effects.internal.DeckRules;
import quint.effects.internal.DecksSection;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Problems;
import quint.engine.Refusal;

/**
 * The decks that a player keeps for one pack, as ordinary deck files in their folder. A file that
 * is replaced or deleted goes to {@code old/} beside them.
 */
public final class DeckFolder {
  private static final int LONGEST_FILE_NAME = 50;

  private final Pack pack;
  private final DeckRules rules;
  private final Path folder;

  /** A file, with as much of its deck as could be read. */
  public record Saved(Path file, Deck deck, List<Problem> problems) {}

  /** Throws a {@link Refusal} if the pack has no decks. */
  public DeckFolder(Path userFolder, Pack pack) {
    this.pack = pack;
    this.rules = DeckRules.of(pack).orElseThrow(DecksSection::noDecks);
    this.folder = userFolder.resolve("decks").resolve(fileName(pack.name()));
  }

  /** It may not exist yet. */
  public Path path() {
    return folder;
  }

  /** Every deck here, legal or not, in the order of the files' names. */
  public List<Saved> list() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file ->
                  Files.isRegularFile(file)
                      && String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(txt|deck)"))
          .sorted()
          .map(this::read)
          .toList();
    } catch (IOException failure) {
      throw new BadInput(
          Problem.in(
              folder.toString(), "this folder can't be read: " + AtomicFile.reason(failure)));
    }
  }

  /** Reads any deck file. One that is not even text is an empty deck with that problem. */
  public Saved read(Path file) {
    try {
      DeckFile read = DeckFile.read(file, rules);
      return new Saved(file, read.deck(), read.problems());
    } catch (BadInput unreadable) {
      return new Saved(
          file, new Deck(String.valueOf(file.getFileName()), "", Map.of()), unreadable.problems());
    }
  }

  /**
   * The decks that are named on a command line: each is one of the pack's, else a file, else one
   * that is kept here.
   *
   * @throws BadInput with every problem in any of them
   */
  public List<Deck> find(List<String> names) {
    Problems problems = new Problems();
    List<Deck> found = new ArrayList<>();
    names.forEach(name -> problems.attempt(() -> found.add(find(name.strip()))));
    problems.throwIfAny();
    return found;
  }

  /** The pack's decks, and then the legal ones here. */
  public List<Deck> playable() {
    return Stream.concat(
            pack.decks().stream(),
            list().stream().filter(saved -> saved.problems().isEmpty()).map(Saved::deck))
        .toList();
  }

  private Deck find(String typed) {
    Optional<Deck> ready = pack.deck(typed);
    if (ready.isPresent()) {
      return ready.get();
    } else if (new File(typed).exists()) {
      return pack.readDeck(Path.of(typed));
    }
    List<Saved> kept = list();
    for (Saved saved : kept) {
      if (saved.deck().id().equals(Names.normal(typed))
          || saved.file().toFile().getName().equalsIgnoreCase(typed)) {
        return pack.readDeck(saved.file());
      }
    }
    List<String> known =
        Stream.concat(pack.decks().stream(), kept.stream().map(Saved::deck)).map(Deck::id).toList();
    throw new BadInput(
        Problem.in(
            typed,
            "there is no such deck or file."
                + Names.didYouMean(typed, known)
                + " The decks are "
                + String.join(", ", known)
                + "."));
  }

  /**
   * Writes a deck, in place of the file that it was read from if there is one. No other file is
   * replaced.
   *
   * @return its file, which is named after it unless it keeps its name
   */
  public Path save(Deck deck, @Nullable Path before) throws IOException {
    String text = DeckFile.text(deck, rules);
    Path old = before != null && Files.exists(before) ? before : null;
    Path wanted = folder.resolve(fileName(deck.name()) + ".txt");
    if (old != null && (wanted.equals(old) || read(old).deck().name().equals(deck.name()))) {
      Files.copy(old, placeForOld(old));
      AtomicFile.replace(old, text);
      return old;
    }
    Path file = SaveNames.unused(wanted);
    AtomicFile.replace(file, text);
    if (old != null) {
      discard(old);
    }
    return file;
  }

  /** Takes a deck out of the list, and returns where its file is now. */
  public Path discard(Path file) throws IOException {
    return Files.move(file, placeForOld(file));
  }

  private Path placeForOld(Path file) throws IOException {
    return SaveNames.unused(
        Files.createDirectories(folder.resolve("old")).resolve(file.toFile().getName()));
  }

  /** A name that every system and locale takes, whoever typed it. */
  private static String fileName(String name) {
    String plain =
        Normalizer.normalize(Names.normal(name), Normalizer.Form.NFD)
            .replaceAll("[\\p{M}'\u2019]", "")
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    return plain.isEmpty()
        ? "deck"
        : plain.matches("con|prn|aux|nul|com[0-9]|lpt[0-9]")
            ? plain + "-deck"
            : plain.substring(0, Math.min(plain.length(), LONGEST_FILE_NAME));
  }
}
