package com.mojang.brigadier.exceptions;

import com.mojang.brigadier.Message;

public class SimpleCommandExceptionType {
    private final Message message;

    public SimpleCommandExceptionType(Message message) {
        this.message = message;
    }

    public CommandSyntaxException create() {
        return new CommandSyntaxException(message.getString());
    }
}
