title: Sample class
