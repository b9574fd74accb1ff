package quint.saves.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.TextFiles;
import quint.saves.internal.position.ParsedPosition;
import quint.saves.internal.position.PositionReader;

/** Opens a position or a save, whichever a file holds. It never changes the file. */
public final class GameFiles {
  private final Packs packs;

  public GameFiles(Packs packs) {
    this.packs = packs;
  }

  /**
   * The game after the file's last event.
   *
   * @throws BadInput if the file is unusable, or is damaged: then it gives the {@code --at} that
   *     works
   */
  public GameFile open(Path file) {
    return open(file, null);
  }

  /**
   * The game after the first {@code at} events, or after all of them if that is null. Damage that
   * lies further on is only a notice.
   *
   * @throws BadInput if the file does not have that many good events
   */
  public GameFile open(Path file, @Nullable Integer at) {
    GameFile opened = salvage(file);
    int good = opened.eventCount();
    Optional<Problem> damage = opened.damage();
    if (damage.isPresent() && (at == null || at > good)) {
      Problem found = damage.get();
      String advice = "The game is good until then: open it with --at " + good;
      String message = SaveReader.withAdvice(found.message(), advice);
      throw new BadInput(new Problem(found.file(), found.line(), 0, message, ""));
    } else if (at != null && (at < 0 || at > good)) {
      String message = "there is no event %s: this game has %s, so --at goes from 0 to %s";
      throw new BadInput(Problem.in(file.toString(), message.formatted(at, good, good)));
    }
    return at == null ? opened : opened.upTo(at);
  }

  /**
   * The game as far as the file is good. Offer it to the user if it has {@link GameFile#damage}.
   *
   * @throws BadInput if nothing of it can be used
   */
  public GameFile salvage(Path file) {
    return TextFiles.stream(file, in -> read(file, in));
  }

  private GameFile read(Path file, InputStream in) throws IOException {
    byte[] opening = in.readNBytes(SaveReader.OPENING_BYTES);
    if (!SaveReader.isSave(opening)) {
      return position(file, opening);
    }
    SaveLineReader lines =
        new SaveLineReader(new SequenceInputStream(new ByteArrayInputStream(opening), in));
    return new SaveReader(file).read(lines, packs);
  }

  private GameFile position(Path file, byte[] bytes) {
    String name = file.toString();
    if (bytes.length > PositionReader.MAX_BYTES) {
      throw new BadInput(Problem.in(name, "this is too big: " + PositionReader.LIMIT));
    }
    String text = TextFiles.decode(name, bytes);
    if (text.isBlank() && !name.toLowerCase(Locale.ROOT).matches(".*\\.ya?ml")) {
      // An empty position is valid, so only its name tells it from a save that lost everything.
      throw new BadInput(Problem.in(name, "this file is empty, so it holds no game"));
    }
    ParsedPosition position = new PositionReader(packs).parse(name, text, file.resolveSibling(""));
    String empty = name + ": this file is empty, so every key has its default";
    return new GameFile(file, position, null, text.isBlank() ? List.of(empty) : List.of(), null);
  }
}
