module example.trips {
    requires dev.sheaf;
}
