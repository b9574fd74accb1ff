package quint.bots.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.ai.Pairing;
import quint.engine.BotNote;
import quint.engine.Game;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.View;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.FileKind;
import quint.saves.internal.NoteJson;

/**
 * Writes a line of JSON for each decision of many games. The games are in order, whichever threads
 * play them.
 */
public final class DecisionRecord implements AutoCloseable {
  public static final FileKind KIND =
      FileKind.matching(
          "a record of decisions", "\\A\\{\"type\":\"decision\"", "jsonl", "json", "txt");

  private final Path file;
  private final InOrder<byte[]> games;
  private @Nullable OutputStream out;

  /** The file is replaced when the game with the number {@code first} is over. */
  public DecisionRecord(Path file, long first, int threads) {
    this.file = file;
    this.games = new InOrder<>(first, 4 * threads, this::write);
  }

  /** Has a game played on this thread, and records it. */
  public Transcript add(Pairing pairing, Supplier<Transcript> player) {
    AtomicReference<Transcript> played = new AtomicReference<>();
    games.add(
        pairing.index(),
        () -> {
          Transcript game = player.get();
          played.set(game);
          return lines(pairing, game);
        });
    return Objects.requireNonNull(played.get());
  }

  @Override
  public synchronized void close() throws IOException {
    if (out != null) {
      out.close();
    }
  }

  private static byte[] lines(Pairing pairing, Transcript played) {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    Result result = Objects.requireNonNull(played.table().result());
    Map<Integer, BotNote> notes = played.notes();
    Game game = played.upTo(0).game();
    for (Transcript.Decision decision : played.decisions()) {
      View view = game.view(decision.chooser());
      ObjectNode json =
          BotMessages.message("decision")
              .put("game", pairing.index())
              .put("at", decision.at())
              .put("seat", pairing.seats().get(decision.chooser().ordinal()).entrant().name());
      BotMessages.putQuestion(json, played.rules(), view.table(), view.prompt())
          .put("answer", decision.answer() + 1);
      Optional.ofNullable(notes.get(decision.at())).ifPresent(note -> NoteJson.put(json, note));
      BotMessages.putResult(json.putObject("result"), result, decision.chooser());
      lines.writeBytes(BotMessages.lines(json));
      game.answer(decision.answer());
    }
    return lines.toByteArray();
  }

  private synchronized void write(byte[] game) {
    try {
      if (out == null) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
          Files.createDirectories(folder);
        }
        // Not a channel, which would close if Ctrl-C interrupted its thread.
        out = new FileOutputStream(file.toFile());
      }
      out.write(game);
    } catch (IOException failure) {
      throw new Refusal(file + " can't be written: " + AtomicFile.reason(failure));
    }
  }
}
