package quint.engine.internal;

import static quint.engine.internal.CallStack.CALLER_FRAME;
import static quint.engine.internal.CallStack.CALLER_MISSING;
import static quint.engine.internal.CallStack.HEADER;
import static quint.engine.internal.CallStack.IS_TRIGGER;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/**
 * Reads and writes the frames of a {@link CallStack} that are triggers'. {@link Trigger} lists
 * their first locals.
 */
final class TriggerFrames {
  private TriggerFrames() {}

  /** Opens a frame for a card's trigger, after which {@code then} runs. Returns its first step. */
  static Step enter(CallStack stack, Trigger trigger, int player, int card, Step then) {
    Step entry = stack.enter(trigger.ability(), player, card, then);
    stack.missing = IS_TRIGGER;
    stack.setLocalCard(Trigger.OWNER, card);
    stack.setLocal(
        Trigger.BEFORE_ID,
        trigger.time().isBefore() && !trigger.offersResponses() ? trigger.id() : 0);
    return entry;
  }

  /** See {@link StepContext#adoptEvent}. */
  static void adoptEvent(CallStack stack) {
    int caller = stack.cell(stack.frame() + CALLER_FRAME);
    if (isCalledByATrigger(stack, stack.frame()) && stack.cell(caller + Trigger.STARTED) > 1) {
      for (int local = 0; local < Trigger.LOCALS; local++) {
        stack.setLocal(local, stack.cell(caller + local));
      }
    } else {
      for (int local = 0; local < Trigger.MOVED_SINCE; local++) {
        stack.setLocalCard(local, ReadOnlyTable.NONE);
      }
    }
  }

  /**
   * The "before" triggers whose steps have led to the present one, by {@link #key}. The chain ends
   * at a "when" trigger, since what that does counts as a new event.
   */
  static Set<Long> causing(CallStack stack) {
    Set<Long> keys = new HashSet<>();
    for (int at = innermost(stack); at > 0; at = below(stack, at)) {
      if (stack.cell(at + Trigger.STARTED) != 0) {
        if (stack.cell(at + Trigger.BEFORE_ID) == 0) {
          break;
        }
        keys.add(key(stack.cell(at + Trigger.BEFORE_ID), stack.cardAt(at + Trigger.OWNER)));
      }
    }
    return keys;
  }

  static long key(int id, int card) {
    return (long) id << Integer.SIZE | card + 1;
  }

  /** Tells the waiting and paused triggers that the running ability has moved a card. */
  static void noteMove(CallStack stack, int card) {
    for (int at = below(stack, stack.frame()); at > 0; at = below(stack, at)) {
      int moved = stack.cell(at + Trigger.MOVED_SINCE);
      int bits = eventBits(stack, at, card);
      if ((moved & bits) != 0) {
        return; // Those below were told at the same time.
      }
      stack.setCell(at + Trigger.MOVED_SINCE, moved | bits);
    }
  }

  static boolean hasMovedSinceEvent(CallStack stack, int card) {
    return (stack.local(Trigger.MOVED_SINCE) & eventBits(stack, stack.frame(), card)) != 0;
  }

  /** For a view, which may not know whether a secret card has moved. */
  static void forgetMovesOf(CallStack stack, IntPredicate isSecret) {
    for (int at = innermost(stack); at > 0; at = below(stack, at)) {
      for (int local = 0; local < Trigger.MOVED_SINCE; local++) {
        int card = stack.cardAt(at + local);
        if (card >= 0 && isSecret.test(card)) {
          stack.setCell(
              at + Trigger.MOVED_SINCE, stack.cell(at + Trigger.MOVED_SINCE) & ~(1 << local));
        }
      }
    }
  }

  /** A card's bits in the {@link Trigger#MOVED_SINCE} of the trigger in a frame. */
  private static int eventBits(CallStack stack, int frame, int card) {
    int bits = 0;
    for (int local = 0; local < Trigger.MOVED_SINCE; local++) {
      bits |= stack.cardAt(frame + local) == card ? 1 << local : 0;
    }
    return bits;
  }

  private static int innermost(CallStack stack) {
    return stack.isMissing(IS_TRIGGER) ? stack.frame() : below(stack, stack.frame());
  }

  /** The nearest frame of a trigger below a frame, or 0. */
  private static int below(CallStack stack, int frame) {
    int at = frame;
    while (at > HEADER && !isCalledByATrigger(stack, at)) {
      at = stack.cell(at + CALLER_FRAME);
    }
    return at > HEADER ? stack.cell(at + CALLER_FRAME) : 0;
  }

  private static boolean isCalledByATrigger(CallStack stack, int frame) {
    return (stack.cell(frame + CALLER_MISSING) & IS_TRIGGER) != 0;
  }
}
