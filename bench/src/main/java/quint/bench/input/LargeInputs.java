package quint.bench.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.SaveText;

/** The text of packs, positions and saves of any size. */
public final class LargeInputs {
  /** Abbey, except that nobody wins. */
  static final String ENDLESS =
      "extends: abbey\nturn-limit: 1000000\nturn: [make-room, play-a-card, refill-hand]\n";

  /** A whole game in format 2, but for its cards. */
  static final String SMALL = "format: 2\nturn-limit: 4\nturn: [may: draw]\n";

  private LargeInputs() {}

  /** So many pieces of text, each with its number in place of {@code @}. */
  public static String times(int count, String piece) {
    return times(count, number -> piece.replace("@", String.valueOf(number)));
  }

  static String times(int count, IntFunction<String> piece) {
    return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
  }

  /** As many of a piece between a head and a tail as fit in so many bytes of ASCII. */
  static String filled(int bytes, String head, String piece, String tail) {
    return head + piece.repeat((bytes - head.length() - tail.length()) / piece.length()) + tail;
  }

  static String cards(int count, String body) {
    return "extends: abbey\ncards:\n" + times(count, "  card-number-@: " + body + "\n");
  }

  /** A save of so many events of random play. */
  public static String save(int length) {
    Pack pack =
        new Packs().compile(new PackFiles.Layer("endless", Map.of(PackFiles.MAIN, ENDLESS)));
    Transcript start = Transcript.newGame(pack.rules(), 1);
    List<Event> events = new ArrayList<>();
    Game game = start.game(Horizon.GAME_END, events::add);
    for (Dice dice = new Dice(1); events.size() < length; ) {
      game.answer(dice.below(game.answerCount()));
    }
    SaveHeader header = new SaveHeader(pack, SavedSeat.human(""), SavedSeat.human(""));
    return SaveText.of(header, start.followedBy(events).upTo(length));
  }
}
