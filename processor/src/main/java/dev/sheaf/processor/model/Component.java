package dev.sheaf.processor.model;

/**
 * One component of a record.
 *
 * @param column its name in a file
 * @param optional whether a file may lack the column
 */
public record Component(String name, String column, Value value, boolean optional) {}
