package quint.client.internal.timeline;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Menu;

/** What a screen can do, listed once for its keys and for its menu. */
final class Commands {
  private record Command(String label, @Nullable Key key, Runnable action) {
    String keyText() {
      return key == null ? "" : (key.command() ? "Ctrl+" : "") + KeyEvent.getKeyText(key.code());
    }
  }

  private final List<Command> commands = new ArrayList<>();

  void add(String label, Runnable action) {
    commands.add(new Command(label, null, action));
  }

  void add(String label, int code, Runnable action) {
    commands.add(new Command(label, Key.of(code), action));
  }

  void addWithControl(String label, int code, Runnable action) {
    commands.add(new Command(label, new Key(code, false, true), action));
  }

  /** Runs the command that has this key, and returns whether there is one. */
  boolean run(Key pressed) {
    Optional<Command> found = find(pressed);
    found.ifPresent(command -> command.action().run());
    return found.isPresent();
  }

  /** A menu of them all, under a few words on the screen's other keys. */
  Dialog menu(String title, String keys) {
    Menu menu = new Menu();
    Dialog dialog =
        new Dialog(title, keys) {
          @Override
          protected boolean key(Key key) {
            find(key)
                .ifPresent(
                    command -> {
                      close();
                      command.action().run();
                    });
            return find(key).isPresent();
          }
        };
    for (Command command : commands) {
      menu.item(
              command.label(),
              () -> {
                dialog.close();
                command.action().run();
              })
          .detail(command::keyText);
    }
    return dialog.width(250).content(menu, menu.height());
  }

  private Optional<Command> find(Key pressed) {
    return commands.stream().filter(command -> pressed.equals(command.key())).findFirst();
  }
}
