package quint.client.internal.recording;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Transcript;

/**
 * A player's run of answers up to the end of the turn, or until they learn something new.
 *
 * @param at the number of events before its first prompt
 * @param last the number of events before its last
 * @param answers the indexes that were given; none if the game still waits for this decision
 */
public record Decision(int at, int last, int turn, PlayerId player, List<Integer> answers) {
  /** A game's decisions in order, and last the one that it waits for, if it does. */
  static List<Decision> of(Transcript transcript) {
    List<Decision> decisions = new ArrayList<>();
    List<Transcript.Decision> prompts = transcript.decisions();
    Game game = transcript.upTo(0).game();
    int next = 0;
    while (next < prompts.size()) {
      Transcript.Decision first = prompts.get(next);
      int surprises = game.surprises(first.chooser());
      List<Integer> answers = new ArrayList<>();
      do {
        answers.add(prompts.get(next++).answer());
        game.answer(answers.get(answers.size() - 1));
      } while (next < prompts.size()
          && game.turn() == first.turn()
          && game.askedPlayer() == first.chooser()
          && game.surprises(first.chooser()) == surprises);
      int last = prompts.get(next - 1).at();
      decisions.add(
          new Decision(first.at(), last, first.turn(), first.chooser(), List.copyOf(answers)));
    }
    if (game.isWaiting() && transcript.table().result() == null) {
      int end = transcript.events().size();
      decisions.add(new Decision(end, end, game.turn(), game.askedPlayer(), List.of()));
    }
    return decisions;
  }

  public boolean isPending() {
    return answers.isEmpty();
  }
}
