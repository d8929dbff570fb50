package dev.candor.guard.parse;

import dev.candor.guard.tree.Halt;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import net.sf.jsqlparser.parser.ASTNodeAccessImpl;

/**
 * The fields of one JSqlParser class that the readers handle. A node with any other field filled is refused, so that a
 * clause which a later JSqlParser learns is never dropped in silence.
 */
final class Handled {
    private final List<Field> others = new ArrayList<>();

    Handled(Class<?> type, String names) {
        Set<String> handled = Set.of(names.split(" ", -1));
        for (Class<?> owner = type;
                owner != ASTNodeAccessImpl.class && owner != Object.class;
                owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !handled.contains(field.getName())) {
                    field.setAccessible(true);
                    others.add(field);
                }
            }
        }
    }

    void check(Object node, Feed feed) {
        for (Field field : others) {
            if (filled(field, node)) {
                throw Halt.unsupported("This form of SQL is not supported (" + field.getName() + ").", feed.here());
            }
        }
    }

    private static boolean filled(Field field, Object node) {
        try {
            Object value = field.get(node);
            return !(value == null
                    || Boolean.FALSE.equals(value)
                    || (value instanceof Integer number && number == 0)
                    || (value instanceof Enum<?> choice && choice.name().equals("NONE"))
                    || (value instanceof Collection<?> items && items.isEmpty()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
