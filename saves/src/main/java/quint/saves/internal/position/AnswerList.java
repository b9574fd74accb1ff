package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.List;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Transcript;

/** A written list of answers, in which a player may also resign. */
public final class AnswerList {
  private static final String RESIGNS = " resigns";

  private AnswerList() {}

  /**
   * Gives a game one answer of a list.
   *
   * @throws quint.effects.BadInput if the game does not take it
   */
  public static void give(Game game, Node answer) {
    if (!game.isWaiting()) {
      throw answer.error(
          "the game is already over, so nothing asks for "
              + Names.quote(answer.text())
              + ". Remove it and the answers after it.");
    }
    try {
      for (PlayerId player : game.rules().components().players()) {
        if (answer.name().equals(Names.normal(player.id() + RESIGNS))) {
          game.resign(player);
          return;
        }
      }
      new AnswerNotation(game).give(answer);
    } catch (BrokenRules | Refusal broken) {
      throw answer.error("the pack's rules fail after this answer: " + broken.getMessage());
    }
  }

  /** A transcript's answers, as YAML values. */
  public static List<String> write(Transcript transcript) {
    List<String> written = new ArrayList<>();
    Game game = transcript.upTo(0).game();
    for (Transcript.Decision decision : transcript.decisions()) {
      written.add(new AnswerNotation(game).write(decision.answer()));
      game.answer(decision.answer());
    }
    for (Event event : transcript.events()) {
      if (event instanceof Event.EndGame end && end.ending() == Event.Ending.RESIGNED) {
        PlayerId loser =
            transcript.rules().components().players().stream()
                .filter(player -> !end.result().isWonBy(player))
                .findFirst()
                .orElseThrow();
        written.add(loser.id() + RESIGNS);
      }
    }
    return written;
  }
}
