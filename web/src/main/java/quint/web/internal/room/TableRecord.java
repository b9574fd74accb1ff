package quint.web.internal.room;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.bots.Roster;
import quint.bots.internal.Seats;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.web.internal.wire.Lobby;

/**
 * All that a table needs, besides its autosave, to open again as it was. It lies beside the
 * autosaves, in a file for each port.
 *
 * @param format its JSON follows these components and their types, so a change to any needs a new
 *     one
 * @param plan the {@link RoomPlan#fingerprint} that it was opened with
 * @param inWindow whether its host is the window
 * @param autosave that of its game, or null in the lobby
 */
public record TableRecord(
    int format,
    String plan,
    int port,
    boolean inWindow,
    Door.Codes codes,
    List<Member> members,
    List<Chair> chairs,
    GameSetup setup,
    Lobby.Stage stage,
    int games,
    int clock,
    @JsonSetter(nulls = Nulls.SET) @Nullable String autosave) {
  static final int FORMAT = 1;

  private static final String LOST =
      "The table's game can't be opened, so it is back in the lobby. ";

  /** After this long, nobody is waiting to get back into a lobby. */
  private static final Duration LOBBY_KEPT = Duration.ofHours(1);

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .build();

  /**
   * The table that was last opened with this plan on a port, or on any with 0, if it is worth
   * opening again.
   */
  public static Optional<TableRecord> find(
      Autosaves autosaves, RoomPlan plan, Roster roster, int port, Consumer<String> warnings) {
    return autosaves.tableFiles().stream()
        .filter(file -> port == 0 || file.equals(autosaves.tableFile(port)))
        .flatMap(file -> read(file, warnings).stream())
        .filter(table -> table.suits(plan, roster))
        .findFirst();
  }

  /**
   * The same options suit it, and so do options that load its own game. The pack may have been
   * edited since, and a bot is there only if the host has asked for it again.
   */
  private boolean suits(RoomPlan wanted, Roster roster) {
    boolean ownGame = wanted.loaded() != null && hasGame(wanted.loaded());
    try {
      chairs.forEach(chair -> Seats.entrantIn(chair.standIn(), roster));
      return (ownGame || plan.equals(wanted.fingerprint()))
          && wanted.pack().with(setup).setup().players() == chairs.size();
    } catch (Refusal | BadInput noLongerAllowed) {
      return false;
    }
  }

  /** Whether a save is the game of a table that the window hosted, and that can go on. */
  public static boolean isHostedInWindow(Autosaves autosaves, GameFile game) {
    return autosaves.tableFiles().stream()
        .flatMap(file -> read(file, warning -> {}).stream())
        .anyMatch(table -> table.inWindow() && table.hasGame(game));
  }

  private boolean hasGame(GameFile game) {
    return game.isWholeSave() && game.path().toAbsolutePath().toString().equals(autosave);
  }

  private static Optional<TableRecord> read(Path file, Consumer<String> warnings) {
    try {
      TableRecord table = JSON.readValue(file.toFile(), TableRecord.class);
      boolean recent =
          Files.getLastModifiedTime(file).toInstant().isAfter(Instant.now().minus(LOBBY_KEPT));
      return Optional.ofNullable(table)
          .filter(any -> table.format() == FORMAT)
          .filter(any -> recent || table.stage() == Lobby.Stage.PLAYING);
    } catch (IOException damaged) {
      warnings.accept(
          file
              + " can't be read, so its table is not opened again. Its game is still among the autosaves.");
      return Optional.empty();
    }
  }

  /** Its game, as far as the autosave is good. */
  public Optional<GameFile> openGame(Packs packs, Consumer<String> warnings) {
    try {
      Optional<GameFile> game =
          Optional.ofNullable(autosave).map(Path::of).map(new GameFiles(packs)::salvage);
      game.flatMap(GameFile::damage)
          .ifPresent(
              damage ->
                  warnings.accept(damage.headline() + " The game goes on from before that line."));
      return game;
    } catch (InvalidPathException noPath) {
      warnings.accept(LOST + noPath.getReason() + ".");
      return Optional.empty();
    } catch (BadInput lost) {
      warnings.accept(LOST + lost.problems().get(0).headline());
      return Optional.empty();
    }
  }

  TableRecord savedIn(Optional<Path> file) {
    return new TableRecord(
        format,
        plan,
        port,
        inWindow,
        codes,
        members,
        chairs,
        setup,
        stage,
        games,
        clock,
        file.map(path -> path.toAbsolutePath().toString()).orElse(null));
  }

  void write(Autosaves autosaves) throws IOException {
    AtomicFile.replace(autosaves.tableFile(port), JSON.writeValueAsBytes(this));
  }
}
