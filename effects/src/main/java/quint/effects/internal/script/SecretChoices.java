package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import quint.effects.internal.expression.Template;
import quint.engine.PlayerId;

/** What one player's secret choices leave to be done once everybody has chosen. */
public final class SecretChoices {
  /** The steps that may stand among them. */
  static final Set<String> STEPS =
      Set.of(
          "choose-card",
          "choose-cards",
          "choose-order",
          "choose-number",
          "choose-option",
          "choose-value",
          "choose-player",
          "choose-pile",
          "may",
          "let");

  private final List<CheckedStep.Link> announcements = new ArrayList<>();
  private final List<CheckedStep.Link> consequences = new ArrayList<>();

  /** Has the log tell of an answer, unless the choice with this bit found nothing to choose. */
  public void announce(int bit, Template answer) {
    announcements.add(
        (next, linker) ->
            linker.doing(
                game -> {
                  if (!game.isMissing(bit)) {
                    CardOperations.say(
                        game,
                        same -> PlayerId.of(same.me()).title() + " chose " + answer.text(same));
                  }
                },
                next));
  }

  /** Adds the steps of a chosen option. */
  public void afterwards(CheckedStep.Link steps) {
    consequences.add(steps);
  }

  public CheckedStep.Link announcements() {
    return CheckedStep.Link.inOrder(announcements);
  }

  public CheckedStep.Link consequences() {
    return CheckedStep.Link.inOrder(consequences);
  }
}
