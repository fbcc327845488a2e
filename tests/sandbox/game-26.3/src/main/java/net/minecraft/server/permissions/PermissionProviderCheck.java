package net.minecraft.server.permissions;

import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;

public record PermissionProviderCheck<T extends CommandSourceStack>(PermissionCheck check) implements Predicate<T> {
    @Override
    public boolean test(T source) {
        return source.isOperator();
    }
}
