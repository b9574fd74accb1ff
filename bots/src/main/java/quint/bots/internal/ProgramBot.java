package quint.bots.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import quint.engine.Bot;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.View;
import quint.saves.internal.EventJson;

/** A program in one seat of one game. It sends nothing until there is a question or a result. */
final class ProgramBot implements Bot {
  private final BotProgram program;
  private final long seed;
  private final double effort;
  private final List<Event> unheard = new ArrayList<>();
  private @Nullable BotMessages messages;
  private @Nullable BotProcess process;
  private Optional<BotNote> note = Optional.empty();
  private boolean started;
  private boolean stopped;

  ProgramBot(BotProgram program, long seed, double effort) {
    this.program = program;
    this.seed = seed;
    this.effort = effort;
  }

  @Override
  public void began(Rules rules, PlayerId seat) {
    messages = new BotMessages(rules, seat);
  }

  @Override
  public void happened(List<Event> events) {
    unheard.addAll(events);
  }

  @Override
  public int choose(View view) {
    if (messages == null) {
      began(view.rules(), view.viewer());
    }
    try {
      BotProcess talking = process();
      talking.requireSilence();
      send(Objects.requireNonNull(messages).ask(view));
      while (true) {
        BotReply reply = BotReply.read(talking.receive(), view, seed);
        if (reply instanceof BotReply.Imagined imagined) {
          talking.send(BotMessages.lines(imagined.games()));
        } else if (reply instanceof BotReply.Chosen chosen) {
          note = chosen.note();
          return chosen.index();
        }
      }
    } catch (IOException failure) {
      throw new BotFault("can't be heard: " + failure.getMessage());
    } catch (InterruptedException givenUp) {
      throw new CancellationException();
    }
  }

  @Override
  public Optional<BotNote> note() {
    return note;
  }

  @Override
  public void ended(Table table) {
    send(Objects.requireNonNull(messages).end(table));
    left();
  }

  @Override
  public synchronized void left() {
    if (process != null) {
      program.giveBack(process, false);
      process = null;
    }
  }

  /** Stops its process, from any thread, and says what that last wrote to its error output. */
  synchronized String stop() {
    stopped = true;
    if (process == null) {
      return "";
    }
    List<String> errors = process.kill();
    program.giveBack(process, true);
    process = null;
    return errors.isEmpty()
        ? "It wrote nothing to its error output."
        : "The end of its error output:\n  " + String.join("\n  ", errors);
  }

  private synchronized BotProcess process() {
    if (stopped) {
      throw new CancellationException();
    } else if (process == null) {
      process = program.borrow();
    }
    return process;
  }

  private void send(ObjectNode message) {
    ArrayNode events = message.putArray("events");
    unheard.forEach(event -> events.add(EventJson.write(event)));
    unheard.clear();
    process()
        .send(
            started
                ? BotMessages.lines(message)
                : BotMessages.lines(Objects.requireNonNull(messages).start(seed, effort), message));
    started = true;
  }
}
