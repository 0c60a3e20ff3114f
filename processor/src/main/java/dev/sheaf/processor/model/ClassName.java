package dev.sheaf.processor.model;

import java.util.List;

/**
 * The name of a class.
 *
 * @param packageName empty for the default package
 * @param path the name within its package, such as {@code Outer.Inner}
 */
public record ClassName(String packageName, String path) implements JavaType {
    /** The name of a top-level class. */
    public static ClassName of(Class<?> type) {
        return new ClassName(type.getPackageName(), type.getSimpleName());
    }

    public String simpleName() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    public String canonicalName() {
        return packageName.isEmpty() ? path : packageName + "." + path;
    }

    /** The outermost class around it, or itself. */
    public ClassName topLevel() {
        int dot = path.indexOf('.');
        return dot < 0 ? this : new ClassName(packageName, path.substring(0, dot));
    }

    /** This class with type arguments. */
    public JavaType with(JavaType... arguments) {
        return new Generic(this, List.of(arguments));
    }
}
