package dev.sheaf.internal.ipc;

import dev.sheaf.spi.Input;

/** Where a message lies in a file: its body, and before that its metadata with no prefix. */
record Block(Input input, long bodyAt, int metadataLength) {
    Message message() {
        return Message.parse(input.name(), input.read(bodyAt - metadataLength, metadataLength));
    }

    Body open() {
        return new Body(message(), input, bodyAt);
    }
}
