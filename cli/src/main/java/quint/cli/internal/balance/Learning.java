package quint.cli.internal.balance;

import java.util.List;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.internal.Judgements;
import quint.cli.internal.Progress;
import quint.cli.internal.Shell;
import quint.effects.Pack;

/** Has the computer players learn a pack before a run of games, where its progress can be shown. */
public final class Learning {
  private Learning() {}

  public static void ifNeeded(Shell shell, Pack pack, List<Entrant> entrants) {
    if (entrants.stream()
        .anyMatch(
            entrant ->
                entrant.agent() instanceof Level level
                    && Judgements.areUsedBy(level, pack.rules()))) {
      try (Progress progress = new Progress(shell, "Learning", Judgements.FIRST_ROUNDS)) {
        Judgements.learned(pack.rules(), progress::reached);
      }
    }
  }
}
