package quint.studio.internal.check;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import quint.effects.internal.yaml.Names;
import quint.engine.Answer;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Origin;
import quint.engine.Prompt;
import quint.engine.Recorder;
import quint.engine.Zone;
import quint.engine.internal.Interpreter;

/**
 * Finds the actions of a free-order turn that can be taken for ever. A random player soon ends the
 * turn, so each action is tried over and over in a copy of the game.
 */
final class EndlessActions {
  /** An action may need the right table to go on, so it is tried at this many. */
  private static final int TRIES = 8;

  private static final int MOST_NEW_CARDS = 200;
  private static final int MOST_QUESTIONS_IN_AN_ACTION = 30;

  /** States are compared only at first, and then now and again. */
  private static final int COMPARED = 50;

  private final Map<String, Integer> tries = new HashMap<>();
  private final Map<String, List<Origin>> found = new TreeMap<>();

  /** By the name of each such card or option, the steps that it begins with. */
  Map<String, List<Origin>> found() {
    return found;
  }

  /** Tries the answers of the prompt that a game waits at, and returns how many were given. */
  int tryAt(Game game, Dice dice) {
    Prompt prompt = game.prompt();
    int given = 0;
    for (Answer answer :
        prompt.chooser() == game.activePlayer() ? prompt.answers() : List.<Answer>of()) {
      String name =
          answer instanceof Answer.Option option
              ? Names.quote(option.label())
              : answer instanceof Answer.Pick pick
                      && game.rules().components().rule(pick.place().pile()).like() == Zone.BOARD
                  ? game.rules().components().kind(pick.card()).orElseThrow().name()
                  : "";
      if (!name.isEmpty()
          && !found.containsKey(name)
          && tries.merge(name + prompt.question(), 1, Integer::sum) <= TRIES) {
        Trial trial = new Trial(game, prompt, answer, dice);
        if (trial.goesOnForEver()) {
          found.put(name, trial.steps);
        }
        given += trial.given;
      }
    }
    return given;
  }

  private static final class Trial implements Recorder {
    final List<Origin> steps = new ArrayList<>();
    int given;
    private final Game game;
    private final Prompt prompt;
    private final Answer action;
    private final Dice dice;

    /**
     * What the action's own further questions were answered with, so that it is the same each time.
     */
    private final Map<String, Answer> habits = new HashMap<>();

    Trial(Game original, Prompt prompt, Answer action, Dice dice) {
      this.game = original.copy();
      this.prompt = prompt;
      this.action = action;
      this.dice = dice;
      game.stopAt(Horizon.TURN_END);
      INTERNALS.interpreter(game).imagine();
    }

    boolean goesOnForEver() {
      Interpreter run = INTERNALS.interpreter(game);
      int cards = run.table().numbered();
      Set<Long> states = new HashSet<>();
      for (int repeat = 0; run.table().numbered() < cards + MOST_NEW_CARDS; repeat++) {
        game.recordTo(repeat == 0 ? this : null);
        if (!once()) {
          // A turn has a limit on its answers, which is more than any counter can pay for.
          return run.looped();
        } else if (repeat % (COMPARED * COMPARED) < COMPARED && !states.add(run.fingerprint())) {
          return true;
        }
      }
      return true;
    }

    /** Takes the action, and says whether the same question has come back. */
    private boolean once() {
      int index = INTERNALS.interpreter(game).indexOf(action);
      for (int asked = 0; index >= 0 && asked < MOST_QUESTIONS_IN_AN_ACTION; asked++) {
        game.answer(index);
        given++;
        if (!game.isWaiting()) {
          return false;
        }
        Prompt next = game.prompt();
        if (next.chooser() == prompt.chooser() && next.question().equals(prompt.question())) {
          return true;
        }
        List<Answer> answers = next.answers();
        Answer usual =
            next.chooser() != prompt.chooser()
                ? answers.get(answers.size() - 1)
                : habits.computeIfAbsent(
                    next.question(), first -> answers.get(dice.below(answers.size())));
        index = answers.contains(usual) ? answers.indexOf(usual) : dice.below(answers.size());
      }
      return false;
    }

    @Override
    public void event(Event event) {}

    @Override
    public void step(Origin origin) {
      steps.add(origin);
    }
  }
}
