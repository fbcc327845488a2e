package net.minecraft.commands.arguments.coordinates;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Syntax;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;
import net.minecraft.world.phys.Vec3;

/** Knows whole numbers and {@code ~}. */
public class BlockPosArgument implements ArgumentType<String[]> {
    private static final String COORDINATE = "(~(?:-?\\d{1,8}(?:\\.\\d+)?)?|-?\\d{1,8})";

    public static BlockPosArgument blockPos() {
        return new BlockPosArgument();
    }

    public static BlockPos getBlockPos(CommandContext<CommandSourceStack> context, String name) {
        String[] axes = context.getArgument(name, String[].class);
        Vec3 here = context.getSource().getPosition();
        return new BlockPos(block(axes[0], here.x), block(axes[1], here.y), block(axes[2], here.z));
    }

    private static int block(String axis, double here) {
        String number = axis.replace("~", "");
        return (int)
                Math.floor((axis.startsWith("~") ? here : 0) + (number.isEmpty() ? 0 : Double.parseDouble(number)));
    }

    @Override
    public String[] parse(StringReader reader) throws CommandSyntaxException {
        return Syntax.read(reader, String.join(" ", COORDINATE, COORDINATE, COORDINATE), "three block coordinates")
                .group()
                .split(" ");
    }
}
