package quint.client.internal.title;

import java.util.List;
import java.util.function.Predicate;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.web.internal.room.TableRecord;

/** The autosave that Continue opens, and a line that says what it is. */
record UnfinishedGame(GameFile file, String description) {
  /** Reads the disk, to learn whether it was played at a table for phones. */
  static UnfinishedGame of(GameFile file, Autosaves autosaves) {
    String game = file.pack().presentation().title() + ", turn " + file.table().turn() + ".";
    if (file.onlyViewer().isPresent()) {
      return new UnfinishedGame(
          file, game + " A network game" + names(file, " with ", seat -> !seat.isHuman()));
    } else if (TableRecord.isHostedInWindow(autosaves, file)) {
      return new UnfinishedGame(
          file, game + " A network table" + names(file, " for ", SavedSeat::isHuman));
    }
    return new UnfinishedGame(file, game);
  }

  private static String names(GameFile file, String lead, Predicate<SavedSeat> named) {
    List<String> names =
        file.header().stream()
            .flatMap(header -> header.seats().stream())
            .filter(named)
            .map(SavedSeat::name)
            .filter(name -> !name.isBlank())
            .toList();
    return (names.isEmpty() ? "" : lead + String.join(", ", names)) + ".";
  }
}
