package quint.client.internal.studio;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;

/** Swing parts that show text as it was typed, even if it starts like HTML. */
final class PlainSwing {
  private PlainSwing() {}

  static JLabel label(String text) {
    JLabel label = withoutHtml(new JLabel());
    label.setText(text);
    return label;
  }

  static JButton button(String text, String tip, Runnable action) {
    JButton button = new JButton(text);
    button.setToolTipText(tip);
    button.addActionListener(event -> action.run());
    return button;
  }

  static <T> JComboBox<T> menu(String name, Function<T, String> words) {
    JComboBox<T> menu = new JComboBox<>();
    menu.setRenderer(renderer(words));
    menu.getAccessibleContext().setAccessibleName(name);
    return menu;
  }

  /** A list whose rows are chosen by a click or by Enter. */
  static <T> JList<T> list(String name, IntConsumer chosen) {
    JList<T> list = new JList<>();
    list.setCellRenderer(renderer(String::valueOf));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.getAccessibleContext().setAccessibleName(name);
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent click) {
            int row = list.locationToIndex(click.getPoint());
            if (row >= 0 && list.getCellBounds(row, row).contains(click.getPoint())) {
              chosen.accept(row);
            }
          }
        });
    list.registerKeyboardAction(
        event ->
            Optional.of(list.getSelectedIndex()).filter(row -> row >= 0).ifPresent(chosen::accept),
        KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0),
        JComponent.WHEN_FOCUSED);
    return list;
  }

  static JPanel row(Component... parts) {
    JPanel row = new JPanel(new FlowLayout(FlowLayout.LEFT, 6, 4));
    Arrays.stream(parts).forEach(row::add);
    return row;
  }

  /** One part above another that takes the rest of the room. */
  static JPanel stack(Component top, Component rest) {
    JPanel panel = new JPanel(new BorderLayout());
    panel.add(top, BorderLayout.NORTH);
    panel.add(rest, BorderLayout.CENTER);
    return panel;
  }

  private static <T> ListCellRenderer<T> renderer(Function<T, String> words) {
    DefaultListCellRenderer cell = withoutHtml(new DefaultListCellRenderer());
    return (list, value, index, selected, focused) ->
        cell.getListCellRendererComponent(
            list, value == null ? "" : words.apply(value), index, selected, focused);
  }

  private static <C extends JComponent> C withoutHtml(C part) {
    part.putClientProperty("html.disable", true);
    return part;
  }
}
