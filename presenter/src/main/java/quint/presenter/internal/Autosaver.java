package quint.presenter.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.internal.SaveWriter;

/** Keeps a game's save files in step with it on the disk's thread, so that play never waits. */
final class Autosaver implements Match.Listener {
  private final FrontEnd frontEnd;
  private final Supplier<List<SaveWriter>> opener;
  private List<SaveWriter> writers = List.of();
  private boolean finished;

  /** The files are opened at the last moment, when the game that had them before has let go. */
  Autosaver(FrontEnd frontEnd, Supplier<List<SaveWriter>> opener) {
    this.frontEnd = frontEnd;
    this.opener = opener;
  }

  @Override
  public void began(Transcript transcript) {
    write(transcript.events(), writer -> writer.began(transcript));
  }

  @Override
  public void noted(int at, BotNote note) {
    write(List.of(), writer -> writer.noted(at, note));
  }

  @Override
  public void happened(Table before, List<Event> events) {
    write(events, writer -> writer.happened(before, events));
  }

  void update(SaveHeader header) {
    frontEnd.onDisk(() -> writers.forEach(writer -> writer.update(header)));
  }

  /** The first of the files, once it has been opened. Only for the disk's thread. */
  Optional<Path> autosave() {
    return writers.stream().findFirst().map(SaveWriter::file);
  }

  void closeQuietly() {
    frontEnd.onDisk(() -> writers.forEach(SaveWriter::close));
  }

  /** Closes the files, and tells the front end of the last one that has the whole game. */
  void close() {
    closeQuietly();
    frontEnd.onDisk(
        () -> {
          writers.stream()
              .filter(SaveWriter::isUpToDate)
              .reduce((autosave, named) -> named)
              .ifPresent(writer -> frontEnd.saved(writer.file(), finished));
        });
  }

  private void write(List<Event> events, Consumer<SaveWriter> change) {
    frontEnd.onDisk(
        () -> {
          writers = writers.isEmpty() ? opener.get() : writers;
          writers.forEach(change);
          finished = !events.isEmpty() && events.get(events.size() - 1) instanceof Event.EndGame;
        });
  }
}
