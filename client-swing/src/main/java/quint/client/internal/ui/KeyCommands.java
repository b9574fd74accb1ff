package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a screen can do, listed once for its keys and for its menu. */
public final class KeyCommands {
  private record Command(String label, @Nullable Key key, Runnable action) {
    String keyText() {
      return key == null ? "" : (key.command() ? "Ctrl+" : "") + KeyEvent.getKeyText(key.code());
    }
  }

  private final List<Command> commands = new ArrayList<>();

  public void add(String label, Runnable action) {
    commands.add(new Command(label, null, action));
  }

  public void add(String label, int code, Runnable action) {
    commands.add(new Command(label, Key.of(code), action));
  }

  public void addWithControl(String label, int code, Runnable action) {
    commands.add(new Command(label, new Key(code, false, true), action));
  }

  /** Runs the command that has this key, and returns whether there is one. */
  public boolean run(Key pressed) {
    Optional<Command> found = find(pressed);
    found.ifPresent(command -> command.action().run());
    return found.isPresent();
  }

  /** A menu of them all, under a few words on the screen's other keys. */
  public Dialog menu(String title, String keys) {
    MenuDialog menu =
        new MenuDialog(title, keys) {
          @Override
          protected boolean key(Key key) {
            find(key).ifPresent(command -> closeAndRun(command.action()));
            return find(key).isPresent();
          }
        };
    commands.forEach(command -> menu.item(command.label(), command.keyText(), command.action()));
    return menu;
  }

  private Optional<Command> find(Key pressed) {
    return commands.stream().filter(command -> pressed.equals(command.key())).findFirst();
  }
}
