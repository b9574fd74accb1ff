package quint.studio.internal.inspect;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quint.ai.Entrant;
import quint.bots.internal.Consultation;
import quint.engine.BotNote;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * A bot's answers in one turn, with what it said about them. All its words are plain text.
 *
 * @param name what to call the bot
 */
public record BotMove(String name, List<Step> steps) {
  /** A bot may go round in a loop. */
  private static final int MOST_ANSWERS = 100;

  /**
   * One prompt.
   *
   * @param at the number of events before it
   * @param labels of its answers
   * @param answer the index of the one that was given
   */
  public record Step(int at, String question, List<String> labels, int answer, BotNote note) {
    /** The indexes of the answers that it scored, best first. */
    public List<Integer> ranked() {
      List<Double> scores = note.scores();
      return IntStream.range(0, Math.min(scores.size(), labels.size()))
          .boxed()
          .filter(index -> !scores.get(index).isNaN())
          .sorted(Comparator.comparing(scores::get, Comparator.reverseOrder()))
          .toList();
    }

    /** An answer's score, to four significant digits. */
    public String score(int index) {
      double score = note.scores().get(index);
      if (Math.abs(score) == Double.MAX_VALUE) {
        return score > 0 ? "best" : "worst";
      }
      BigDecimal rounded = BigDecimal.valueOf(score).round(new MathContext(4)).stripTrailingZeros();
      return Math.abs(rounded.scale()) < 9 ? rounded.toPlainString() : rounded.toString();
    }
  }

  /**
   * The move that a game goes on with after so many events, up to the end of the turn or another
   * player's answer. Empty unless a bot has the seat, or the move has a note.
   */
  public static Optional<BotMove> recorded(
      Transcript game, int from, Predicate<PlayerId> isBot, Narrator names) {
    List<Transcript.Decision> rest =
        game.decisions().stream().filter(each -> each.at() >= from).toList();
    if (rest.isEmpty()) {
      return Optional.empty();
    }
    Transcript.Decision first = rest.get(0);
    Map<Integer, BotNote> notes = game.notes();
    Game playing = game.upTo(first.at()).game();
    List<Step> steps = new ArrayList<>();
    for (Transcript.Decision each : rest) {
      if (each.turn() != first.turn() || each.chooser() != first.chooser()) {
        break;
      }
      steps.add(
          step(
              each.at(),
              playing.view(each.chooser()),
              each.answer(),
              Optional.ofNullable(notes.get(each.at())),
              names));
      playing.answer(each.answer());
    }
    return Optional.of(new BotMove(names.name(first.chooser()), steps))
        .filter(
            move ->
                isBot.test(first.chooser())
                    || steps.stream().anyMatch(step -> notes.containsKey(step.at())));
  }

  /** The move that a player makes when it is asked now. The game must wait at a prompt. */
  public static BotMove asked(Entrant entrant, long seed, Transcript from, Narrator names) {
    Transcript soFar = from.settled();
    Game game = soFar.game();
    PlayerId player = game.askedPlayer();
    int turn = game.turn();
    List<Step> steps = new ArrayList<>();
    try (Consultation bot = new Consultation(entrant, seed)) {
      while (game.isWaiting()
          && game.turn() == turn
          && game.askedPlayer() == player
          && steps.size() < MOST_ANSWERS) {
        View view = game.view(player);
        int answer = bot.answer(soFar, view);
        steps.add(step(soFar.events().size(), view, answer, bot.note(), names));
        soFar = soFar.answered(answer);
        game.answer(answer);
      }
    }
    return new BotMove(entrant.agent().id(), steps);
  }

  private static Step step(int at, View view, int answer, Optional<BotNote> note, Narrator names) {
    return new Step(
        at,
        names.question(view.table(), view.prompt()),
        names.labels(view.table(), view.prompt(), view.rules()),
        answer,
        note.orElseGet(() -> new BotNote("")));
  }
}
