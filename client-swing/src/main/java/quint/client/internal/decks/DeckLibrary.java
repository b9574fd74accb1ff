package quint.client.internal.decks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.app.App;
import quint.client.internal.app.RememberedSetup;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.DeckFolder;

/** The decks that can be picked for a pack. Files are read and written on the disk's thread. */
final class DeckLibrary {
  /** A deck in the list. The pack's own have no file. */
  record Choice(Deck deck, @Nullable Path file, List<Problem> problems) {
    Choice(DeckFolder.Saved saved) {
      this(saved.deck(), saved.file().toAbsolutePath(), saved.problems());
    }

    /** What {@link RememberedSetup} knows it by. */
    String source() {
      return file == null ? deck.id() : file.toString();
    }
  }

  /** Something that changes the folder, and gives a file. */
  private interface Change {
    Path make() throws IOException;
  }

  private final App app;
  private final Pack pack;
  private final DeckFolder folder;
  private final BiConsumer<List<Choice>, String> listener;
  private List<Choice> choices = List.of();

  /** The listener is told each new list, and the source of the deck to select in it. */
  DeckLibrary(App app, Pack pack, BiConsumer<List<Choice>, String> listener) {
    this.app = app;
    this.pack = pack;
    this.listener = listener;
    folder = new DeckFolder(app.userFolder().toAbsolutePath(), pack);
  }

  /** Each problem as a sentence. */
  static List<String> reasons(List<Problem> problems) {
    return problems.stream()
        .map(
            problem ->
                (problem.line() > 0 ? "Line " + problem.line() + ": " : "")
                    + problem.message().replaceFirst("^\".*\" is not a legal deck: ", ""))
        .map(reason -> "✗ " + English.capital(reason) + (reason.matches("(?s).*[.?]") ? "" : "."))
        .toList();
  }

  /** Lists the decks, with the one from this source. That may be a file from anywhere. */
  void reload(String source) {
    app.readFromDisk(
        () -> read(source),
        found -> {
          choices = found;
          listener.accept(found, source);
        });
  }

  /** Whether it is in the player's folder. No other file is ever changed. */
  boolean isKeptHere(Choice choice) {
    return choice.file() != null && folder.path().equals(choice.file().getParent());
  }

  String unusedName(String wanted) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? wanted : wanted + " " + number)
        .filter(name -> !isTaken(name, null))
        .findFirst()
        .orElseThrow();
  }

  /** Whether a name is that of one of the pack's decks, or of a saved one other than this. */
  boolean isTaken(String name, @Nullable Choice besides) {
    return (besides == null || !besides.deck().name().equals(name))
        && (pack.deck(name).isPresent()
            || choices.stream()
                .anyMatch(
                    other ->
                        !other.equals(besides)
                            && isKeptHere(other)
                            && other.deck().id().equals(Names.normal(name))));
  }

  /** Saves a deck, perhaps in place of one that was saved before, and tells whether that worked. */
  void save(Deck deck, @Nullable Choice before, Consumer<Boolean> done) {
    Path old = before == null ? null : before.file();
    write(
        "Can't save the deck",
        () -> folder.save(deck, old),
        written -> {
          written.ifPresent(
              file -> {
                Optional.ofNullable(old)
                    .ifPresent(
                        from -> new RememberedSetup(app.settings()).deckMoved(pack, from, file));
                reload(file.toString());
              });
          done.accept(written.isPresent());
        });
  }

  void discard(Choice choice) {
    write(
        "Can't delete the deck",
        () -> folder.discard(Objects.requireNonNull(choice.file())),
        kept -> reload(""));
  }

  private List<Choice> read(String source) {
    List<Choice> found = new ArrayList<>();
    pack.decks().forEach(deck -> found.add(new Choice(deck, null, List.of())));
    try {
      folder.list().forEach(saved -> found.add(new Choice(saved)));
    } catch (BadInput unreadable) {
      app.notice(String.valueOf(unreadable.getMessage()));
    }
    if (found.stream().noneMatch(choice -> choice.source().equals(source))
        && new File(source).isFile()) {
      found.add(new Choice(folder.read(Path.of(source))));
    }
    return found;
  }

  private void write(String failure, Change change, Consumer<Optional<Path>> done) {
    app.<Runnable>readFromDisk(
        () -> {
          try {
            Path file = change.make();
            return () -> done.accept(Optional.of(file));
          } catch (IOException refused) {
            return () -> {
              done.accept(Optional.empty());
              app.message(failure, folder.path() + ": " + AtomicFile.reason(refused) + ".");
            };
          }
        },
        Runnable::run);
  }
}
