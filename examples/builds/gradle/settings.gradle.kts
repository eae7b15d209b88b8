rootProject.name = "wire"
